key: leaver
name: { zh: 离职与权限复查, en: Leaver and access review }
description:
  zh: 审查离职同事的权限和近期操作，停用账号，收回全部角色。不删除任何数据。
  en: Reviews a leaver’s access and recent activity, disables the account and takes away every role. Deletes nothing.
example:
  zh: 财务部门的王芳今天离职
  en: Wang Fang of Finance leaves today
packs: [people, access-review]
start: find

nodes:
  find:
    type: agent
    title: { zh: 查找本人, en: Find the person }
    expert: access-review
    task: |
      Find the account of the person who is leaving. If none fits, or several do, leave the id out.

      {{ input }}
    output:
      user_id: { optional: true }
    next: who

  who:
    type: question
    title: { zh: 确认人选, en: Confirm who }
    question: { zh: 要为谁办理离职？, en: Who is leaving? }
    fields:
      user_id: { label: { zh: 离职人员, en: Leaver }, picker: user, default: '{{ find.user_id }}' }
    next: person

  person:
    type: tool
    title: { zh: 读取账号, en: Read account }
    tool: get_user
    arguments: { user_id: '{{ who.user_id }}' }
    next: [review, still_enabled]

  # The review runs beside the disabling, which should not wait for it. Roles go only once both are done.
  review:
    type: agent
    title: { zh: 审查权限, en: Review access }
    expert: access-review
    task: |
      {{ person.nick_name }} (login {{ person.user_name }}) is leaving. Their roles: {{ person.roles }}
      Review what those roles allow, whether anyone else holds each, and the last 30 days of their sign-ins
      and operations. The account is being disabled and the roles will be taken away, so do not propose that.
    output:
      risk: { choices: [low, high], description: 'high for administrator rights or unusual activity' }
      findings: { description: 'A few lines of Markdown, each with its evidence' }
      follow_ups: { type: list, description: 'What a person must still do, such as hand over a role' }
    next: revoke

  still_enabled:
    type: rule
    title: { zh: 仍在启用？, en: Still enabled? }
    next:
      - { to: disable, when: person.status == "enabled", label: { zh: 是, en: 'yes' } }
      - { to: revoke, otherwise: true }

  disable:
    type: tool
    title: { zh: 停用账号, en: Disable account }
    tool: disable_user
    arguments: { user_id: '{{ person.user_id }}' }
    next: revoke

  revoke:
    type: tool
    title: { zh: 收回角色, en: Take roles away }
    tool: revoke_role
    each: person.role_ids
    optional: true
    arguments: { role_id: '{{ item }}', user_ids: ['{{ person.user_id }}'] }
    next: done

  done:
    type: end
    title: { zh: 完成, en: Done }
    message:
      zh: |
        {{ person.nick_name }}（{{ person.user_name }}）的账号已停用，{{ count(person.role_ids) }} 个角色中收回了 {{ count(revoke.results) }} 个。

        **权限审查：{{ if review.risk == "high" then "高" else "低" }}风险**

        {{ review.findings }}

        {{ if empty(review.follow_ups) then "" else "**还需处理**" }}

        {{ bullets(review.follow_ups) }}
      en: |
        The account of {{ person.nick_name }} ({{ person.user_name }}) is disabled. Roles taken away: {{ count(revoke.results) }} of {{ count(person.role_ids) }}.

        **Access review: {{ review.risk }} risk**

        {{ review.findings }}

        {{ if empty(review.follow_ups) then "" else "**Still to do**" }}

        {{ bullets(review.follow_ups) }}
