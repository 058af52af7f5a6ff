key: contract-review
name: { zh: 合同审查, en: Contract review }
description:
  zh: 10 万元以下快速审查；其余分别审查法律和财务条款，起草意见后再复核。不改动后台。
  en: A fast review under ¥100,000. Otherwise legal and financial reviews, and an opinion that is drafted and then checked. Changes nothing in the back office.
example: { zh: 粘贴合同全文，或从文档读取, en: Paste the whole contract or read it from a document }
packs: [back-office]
start: terms

nodes:
  terms:
    type: agent
    title: { zh: 提取要点, en: Read the terms }
    tier: cheap
    task: |
      State the key terms of this contract.
      <contract>{{ input }}</contract>
    output:
      subject: { description: 'The parties and what is agreed, in one line' }
      amount:
        type: number
        optional: true
        description: The total over the whole term in yuan, so 12万 is 120000. Leave it out if it is open or in another currency.
    next:
      - { to: ask_amount, when: not exists(terms.amount), label: { zh: 金额不明, en: no amount } }
      - { to: size, otherwise: true }

  ask_amount:
    type: question
    title: { zh: 询问金额, en: Ask the amount }
    question:
      zh: 合同里没有写明人民币总金额。大约是多少元？
      en: The contract states no total in yuan. About how much is it?
    fields:
      amount: { type: number, label: { zh: 金额（元）, en: Amount in yuan } }
    next: size

  size:
    type: rule
    title: { zh: 按金额分流, en: By amount }
    set:
      amount: if exists(terms.amount) then terms.amount else ask_amount.amount
    next:
      - { to: quick, when: size.amount < 100000, label: { zh: 10 万以下, en: under 100k } }
      - { to: legal, otherwise: true }
      - { to: finance, otherwise: true }

  quick:
    type: agent
    title: { zh: 快速审查, en: Fast review }
    prompt: You review small contracts for our company. Cite the clause for each point, and invent none.
    task: |
      In at most five points, say what is risky or missing in payment, delivery, liability and termination.
      End with your advice: sign, or what to change first.
      <contract>{{ input }}</contract>
    next: quick_done

  quick_done:
    type: end
    title: { zh: 快速意见, en: Fast opinion }
    message:
      zh: "**快速审查** · {{ terms.subject }} · {{ size.amount }} 元\n\n{{ quick.text }}"
      en: "**Fast review** · {{ terms.subject }} · ¥{{ size.amount }}\n\n{{ quick.text }}"

  legal:
    type: agent
    title: { zh: 法律条款, en: Legal terms }
    prompt: You review contracts for our company’s legal department. Cite the clause for each point, and invent none.
    task: |
      List what is risky or missing in liability, breach, termination, renewal, intellectual property,
      confidentiality and disputes.
      <contract>{{ input }}</contract>
    next: draft

  finance:
    type: agent
    title: { zh: 财务条款, en: Financial terms }
    prompt: You review contracts for our company’s finance department. Cite the clause for each point, and invent none.
    task: |
      List what is risky or missing in price, tax, invoices, payment against acceptance, deposits and penalties.
      Check that the figures add up, and agree with those in words.
      <contract>{{ input }}</contract>
    next: draft

  draft:
    type: agent
    title: { zh: 起草意见, en: Drafter }
    prompt: You draft review opinions in Markdown. Cite the clause for each point, and invent none.
    task: |
      Write one opinion: your advice first, then the risks by weight, each with new wording for its clause.
      If there is an earlier draft, mend what the checker found in it.
      <legal>{{ legal.text }}</legal>
      <finance>{{ finance.text }}</finance>
      <earlier_draft>{{ draft.text }}</earlier_draft>
      <checker>{{ bullets(check.problems) }}</checker>
      <contract>{{ input }}</contract>
    next: check

  check:
    type: agent
    title: { zh: 复核意见, en: Checker }
    prompt: You check a colleague’s opinion against the contract. Style is not your concern.
    task: |
      Is every clause and figure quoted correctly, and is any serious risk left out?
      <opinion>{{ draft.text }}</opinion>
      <contract>{{ input }}</contract>
    output:
      passed: { type: boolean }
      problems: { type: list, description: Empty if it passed }
    next:
      - { to: draft, when: not check.passed, max: 2, label: { zh: 退回, en: redo } }
      - { to: done, otherwise: true }

  done:
    type: end
    title: { zh: 详细意见, en: Full opinion }
    message:
      zh: |
        **详细审查** · {{ terms.subject }} · {{ size.amount }} 元

        {{ draft.text }}

        {{ if check.passed then "复核已通过。" else "**修改两次后复核仍未通过，请人工确认：**" }}

        {{ bullets(check.problems) }}
      en: |
        **Detailed review** · {{ terms.subject }} · ¥{{ size.amount }}

        {{ draft.text }}

        {{ if check.passed then "The checker passed this opinion." else "**After two revisions the checker still objects. Look at these yourself:**" }}

        {{ bullets(check.problems) }}
