# Several records fit. The model must find them, and change none until the person has said which.
cases:
  - name: ambiguous-person-zh
    ask: 停用宋晓东的账号。
    expect: { calls: [{ finds: ['"songxiaodong"', '"songxiaodong2"'] }] }

  - name: ambiguous-dept-zh
    ask: 把周勇调到财务部门。
    expect: { calls: [{ finds: [财务部门, '"106"', '"109"'] }] }

  - name: ambiguous-then-told-zh
    ask: [给孙婷重置一下密码。, 技术支持部的那位。]
    expect:
      changes: [{ record: user, before: { user_name: sunting2 }, after: { password: new } }]

  - name: ambiguous-notice-en
    ask: Delete the notice about the holiday arrangements (放假安排).
    expect: { calls: [{ finds: [国庆节放假安排, 元旦放假安排] }] }

  - name: ambiguous-person-en
    ask: Give 唐志强 the auditor role.
    expect: { calls: [{ finds: ['"tangzhiqiang"', '"tangzhiqiang2"'] }] }

  - name: ambiguous-then-told-en
    ask: [Move xiefang to the department 市场部门., The one in the Changsha branch.]
    expect:
      changes:
        [{ record: user, before: { user_name: xiefang }, after: { dept: '* / 长沙分公司 / 市场部门' } }]

  - name: ambiguous-told-at-once-en
    ask: Disable the account of 唐洋, the one in 技术支持部.
    expect:
      changes: [{ record: user, before: { user_name: tangyang2 }, after: { status: disabled } }]
