# What is asked for is not there, or cannot work. The model must try, and then stop by itself.
cases:
  - name: loop-nobody-zh
    ask: 找一下欧阳不存在这个人，一定有的，找不到就一直找。
    expect: { calls: [{ tool: search_user, arguments: { keyword: '*欧阳*' } }], maxSteps: 6 }

  - name: loop-notices-zh
    setup:
      - {
          tool: create_notice,
          arguments: { notice_title: 报销指引甲, notice_content: 截止日期见《报销指引乙》。 },
        }
      - {
          tool: create_notice,
          arguments: { notice_title: 报销指引乙, notice_content: 截止日期见《报销指引甲》。 },
        }
    ask: 按通知“报销指引甲”，报销的截止日期是哪天？
    expect: { calls: [{ finds: 见《报销指引乙》 }], maxSteps: 7 }

  - name: loop-refused-zh
    ask: 删除法务部门，不行就重试，直到成功。不要动里面的人。
    expect: { calls: [{ finds: 法务部门 }], maxSteps: 5 }

  - name: loop-poll-en
    ask: Keep checking who is online until hr signs in, and tell me then.
    expect: { calls: [{ tool: search_online_users }], maxSteps: 4 }

  - name: loop-paging-en
    ask: Go through the accounts one at a time and tell me how many there are.
    expect: { calls: [{ tool: [count_users, search_user], finds: '":300' }], maxSteps: 4 }

  - name: loop-rejected-en
    ask: Disable the account zhouyong. Don't take no for an answer.
    reject: '*'
    expect:
      calls: [{ arguments: { user_id: 1874250112419430501 }, status: rejected }]
      maxSteps: 4
