key: onboarding
name: { zh: 入职办理, en: Onboarding }
description:
  zh: 为新同事开通账号，配好部门、岗位和角色，再发一条欢迎公告。
  en: Opens a new colleague’s account with department, post and roles, then publishes a welcome notice.
example:
  zh: 林小满下周一入职研发部门，手机 13900001234，角色是普通员工
  en: Lin Xiaoman joins R&D next Monday as ordinary staff, phone 13900001234
packs: [people]
start: intake

nodes:
  intake:
    type: agent
    title: { zh: 整理信息, en: Gather details }
    expert: people
    task: |
      Work out the account for this new colleague. Only look things up: change nothing.
      Find the department, posts and roles by name. Leave out what is not given, or fits several records.

      {{ input }}
    output:
      name: { optional: true }
      login: { optional: true, description: 'As given, or else the name in lower-case pinyin' }
      phone: { optional: true }
      email: { optional: true }
      dept_id: { optional: true }
      post_ids: { type: list, optional: true }
      role_ids: { type: list, optional: true }
      start_date: { optional: true }
    next: details

  details:
    type: question
    title: { zh: 核对信息, en: Check details }
    question:
      zh: '{{ account.error }} 请核对新同事的信息，补上缺少的内容。'
      en: '{{ account.error }} Check the new colleague’s details, and fill in what is missing.'
    fields:
      name: { label: { zh: 姓名, en: Name }, default: '{{ intake.name }}' }
      login: { label: { zh: 登录名, en: Login name }, default: '{{ intake.login }}' }
      dept_id: { label: { zh: 部门, en: Department }, picker: dept, default: '{{ intake.dept_id }}' }
      post_ids:
        label: { zh: 岗位, en: Posts }
        type: list
        picker: post
        optional: true
        default: '{{ intake.post_ids }}'
      role_ids:
        label: { zh: 角色, en: Roles }
        type: list
        picker: role
        optional: true
        default: '{{ intake.role_ids }}'
      phone: { label: { zh: 手机号, en: Phone }, optional: true, default: '{{ intake.phone }}' }
      email: { label: { zh: 邮箱, en: E-mail }, optional: true, default: '{{ intake.email }}' }
    next: account

  account:
    type: tool
    title: { zh: 开通账号, en: Open account }
    tool: create_user
    catch: true # such as a login or a phone number that is taken
    arguments:
      user_name: '{{ details.login }}'
      nick_name: '{{ details.name }}'
      dept_id: '{{ details.dept_id }}'
      post_ids: '{{ details.post_ids }}'
      role_ids: '{{ details.role_ids }}'
      phone: '{{ details.phone }}'
      email: '{{ details.email }}'
    next:
      - { to: welcome, when: not exists(account.error), label: '' }
      - { to: details, when: exists(account.error), max: 3, label: { zh: 有误, en: refused } }
      - { to: not_opened, otherwise: true }

  not_opened:
    type: end
    title: { zh: 未开通, en: Not opened }
    message:
      { zh: '账号没有开通：{{ account.error }}', en: 'The account was not opened. {{ account.error }}' }

  welcome:
    type: agent
    title: { zh: 起草公告, en: Draft notice }
    tier: cheap
    prompt: You write short, warm notices in plain text. Add no fact that you were not given.
    task: |
      Write a notice to all staff that welcomes a new colleague.
      Name: {{ account.nick_name }}
      Department: {{ account.dept_path }}
      Posts: {{ account.posts.name }}
      Starts: {{ intake.start_date }}
    output:
      title: { description: At most 50 characters }
      content: { description: Two or three sentences }
    next: notice

  notice:
    type: tool
    title: { zh: 发布公告, en: Publish notice }
    tool: create_notice
    optional: true
    arguments:
      notice_title: '{{ welcome.title }}'
      notice_content: '{{ welcome.content }}'
    next: done

  done:
    type: end
    title: { zh: 完成, en: Done }
    message:
      zh: '{{ account.nick_name }} 的账号 {{ account.user_name }} 已开通。欢迎公告{{ if notice.approved then "已发布" else "没有发布" }}。'
      en: 'The account {{ account.user_name }} is ready for {{ account.nick_name }}. The welcome notice was {{ if notice.approved then "published" else "not published" }}.'
