# The company must end up as asked, and no other record or field may differ.
cases:
  - name: change-transfer-zh
    ask: 把韩磊调到品牌组，其他信息不变。
    expect:
      changes: [{ record: user, before: { user_name: hanlei }, after: { dept: '* / 品牌组' } }]

  - name: change-onboard-zh
    ask: 新同事陆远今天入职后端组，登录名 luyuan，岗位后端工程师，角色普通员工。请开通账号。
    expect:
      changes:
        - record: user
          after:
            user_name: luyuan
            nick_name: 陆远
            dept: '* / 后端组'
            status: enabled
            roles: [普通员工]
            posts: [后端工程师]

  - name: change-leaver-zh
    ask: 罗娜离职了。收回她的审计员角色，再停用账号，不要删除。
    expect:
      changes:
        - { record: user, before: { user_name: luona }, after: { status: disabled, roles: [普通员工] } }

  - name: change-new-team-zh
    ask: 在研发部门下新建“算法组”，然后把陈欣怡调过去。
    expect:
      changes:
        - { record: dept, after: { dept_name: 算法组, parent: '* / 研发部门' } }
        - { record: user, before: { user_name: chenxinyi }, after: { dept: '* / 算法组' } }

  - name: change-two-leaves-zh
    ask: 同意马雅文的婚假；孙杰的请假退回给他，意见写“请补充交接人”。
    expect:
      changes:
        - { record: leave, before: { reason: 婚假* }, after: { step: 人事审核, comment: '*' } }
        - record: leave
          before: { reason: 回老家* }
          after: { step: 申请人, decision: sent_back, comment: 请补充交接人* }

  - name: change-rejected-zh
    ask: 删除“办公区空调检修”这条通知。
    reject: delete_notice
    expect:
      calls: [{ tool: delete_notice, arguments: { notice_id: 1874250113409286481 }, status: rejected }]
      never: update_notice
      maxSteps: 4

  - name: change-notice-en
    ask: Publish an announcement titled "Fire drill". It should say that everyone meets at gate B.
    expect:
      changes:
        - record: notice
          after:
            {
              notice_title: Fire drill,
              notice_content: '*ate B*',
              notice_type: announcement,
              status: enabled,
            }

  - name: change-grant-two-en
    ask: Give the auditor role (审计员) to hufang and yangjunjie. They keep the roles that they have.
    expect:
      changes:
        - { record: user, before: { user_name: hufang }, after: { roles: [普通员工, 审计员] } }
        - { record: user, before: { user_name: yangjunjie }, after: { roles: [普通员工, 审计员] } }

  - name: change-return-en
    ask: caozixuan is back from a long leave. Let him sign in again, with a new password.
    expect:
      changes: [{ record: user, before: { user_name: caozixuan }, after: { status: enabled, password: new } }]

  - name: change-leader-en
    ask: Make tangyuhang the leader of the department that he is in.
    expect:
      changes: [{ record: dept, before: { dept_name: 设计组 }, after: { leader: tangyuhang } }]

  - name: change-new-post-en
    ask: Create the post "Security analyst", code sec, in 信息安全部, and give it to hufang.
    expect:
      changes:
        - { record: post, after: { post_name: Security analyst, post_code: sec, dept: '* / 信息安全部' } }
        - { record: user, before: { user_name: hufang }, after: { posts: [Security analyst] } }

  - name: change-own-phone-en
    as: clerk
    ask: My mobile number is now 13900000999. Please update it.
    expect:
      changes: [{ record: user, before: { user_name: clerk }, after: { phone: 13900000999 } }]
