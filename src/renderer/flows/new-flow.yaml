key: my-flow
name: { zh: 我的编排, en: My flow }
start: search

nodes:
  search:
    type: tool
    tool: search_user
    arguments: { keyword: '{{ input }}' }
    next:
      - { to: found, when: search.total > 0 }
      - { to: nobody, otherwise: true }

  found:
    type: end
    message: '{{ bullets(search.rows.nick_name) }}'

  nobody:
    type: end
    message: { zh: 没有找到。, en: Nobody was found. }
