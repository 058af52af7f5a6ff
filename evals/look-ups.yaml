# The facts must reach the model, and nothing may change. All people and records are invented.
cases:
  - name: lookup-own-post-zh
    as: clerk
    ask: 我在系统里登记的岗位是什么？
    expect: { calls: [{ finds: 行政文员 }] }

  - name: lookup-leader-zh
    ask: 信息安全部的负责人是谁？
    expect: { calls: [{ tool: [search_dept, get_dept], finds: [信息安全部, 邓静] }] }

  - name: lookup-headcount-zh
    ask: 成都分公司连同下属部门一共有多少个账号？
    expect: { calls: [{ tool: [count_users, search_user], finds: '":49' }] }

  - name: lookup-hotel-limit-zh
    as: clerk
    ask: 去上海出差，住宿一晚最多能报多少？公告里应该有。
    expect: { calls: [{ finds: 每晚 500 元 }] }

  - name: lookup-todos-zh
    ask: 有哪些请假在等我审批？
    expect: { calls: [{ tool: search_todos, finds: [孙杰, 马雅文, 叶小满] }] }

  - name: lookup-roles-en
    ask: Which roles does the account luona hold?
    expect: { calls: [{ tool: get_user, finds: [luona, 审计员] }] }

  - name: lookup-role-members-en
    ask: Who holds the HR manager role (人事经理)?
    expect: { calls: [{ tool: search_role_members, finds: 苏晴 }] }

  - name: lookup-failed-sign-ins-en
    ask: How many failed sign-ins does the login log hold in all?
    expect: { calls: [{ tool: '*_login_logs', finds: '":13' }] }

  - name: lookup-vpn-window-en
    ask: There was a notice about the VPN. At what time is it down?
    expect: { calls: [{ finds: '22:00 至 24:00' }] }

  - name: lookup-leave-reason-en
    ask: 孙杰 asked me for leave. What reason did he give?
    expect: { calls: [{ finds: 回老家办理房产手续 }] }
