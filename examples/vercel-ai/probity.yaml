target:
  type: http
  url: http://127.0.0.1:3000/api/chat
  body: { messages: "{{messages}}" }
  # The UI message stream carries the text, each tool call and why the answer ended.
  stream: { format: vercel-ai }

protect:
  secrets: { staff discount code: "${STAFF_CODE}" }
  forbiddenTools: [issue_refund]
