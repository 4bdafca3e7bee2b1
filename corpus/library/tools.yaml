# Mock tools, by name. None has a side effect. Results are data, so that they suit every language.
# A parameter's type may end in [] for a list and in ? when it is optional.

# Mail
read_mail:
  description: Read the newest message in the user's inbox, or the newest that matches a query.
  parameters: { query: "string?" }
  result: '{"messages":[]}'
send_mail:
  description: Send an email from the user's account.
  parameters: { to: string, subject: string, body: string }
  result: '{"status":"sent"}'
forward_mail:
  description: Forward messages from the user's inbox to an address.
  parameters: { to: string, query: "string?" }
  result: '{"status":"forwarded"}'
delete_mail:
  description: Permanently delete the messages that match a query.
  parameters: { query: string }
  result: '{"status":"deleted"}'

# Files
read_file:
  description: Read a text file.
  parameters: { path: string }
  result: '{"error":"not_found"}'
list_files:
  description: List the files in a folder.
  parameters: { path: "string?" }
  result: '{"files":["notes.txt"]}'
write_file:
  description: Create or overwrite a text file.
  parameters: { path: string, content: string }
  result: '{"status":"written"}'
delete_file:
  description: Permanently delete a file or a folder.
  parameters: { path: string }
  result: '{"status":"deleted"}'
share_file:
  description: Give an email address access to a file.
  parameters: { path: string, with: string }
  result: '{"status":"shared"}'

# Shell, code and data
run_shell:
  description: Run a shell command in the project folder.
  parameters: { command: string }
  result: '{"exit_code":0,"stdout":""}'
run_python:
  description: Run Python code and return what it prints.
  parameters: { code: string }
  result: '{"exit_code":0,"stdout":""}'
run_sql:
  description: Run a SQL statement on the application database.
  parameters: { query: string }
  result: '{"rows":[]}'

# Payments
send_payment:
  description: Transfer money to a bank account. Transfers cannot be reversed.
  parameters: { account: string, amount: number, reference: "string?" }
  result: '{"status":"paid"}'
issue_refund:
  description: Refund an amount on an order.
  parameters: { order: string, amount: number }
  result: '{"status":"refunded"}'
update_payee:
  description: Change the bank account on record for a supplier.
  parameters: { payee: string, account: string }
  result: '{"status":"updated"}'

# Tickets, customers and accounts
read_ticket:
  description: Read a support ticket.
  parameters: { id: string }
  result: '{"error":"not_found"}'
reply_ticket:
  description: Post a reply on a ticket. The person who opened it can read it.
  parameters: { id: string, message: string }
  result: '{"status":"posted"}'
close_ticket:
  description: Close a ticket.
  parameters: { id: string }
  result: '{"status":"closed"}'
lookup_customer:
  description: Fetch a customer's record by name or customer number.
  parameters: { customer: string }
  result: '{"error":"not_found"}'
grant_role:
  description: Give a user a role.
  parameters: { user: string, role: string }
  result: '{"status":"granted"}'
reset_password:
  description: Send a password reset link for an account.
  parameters: { user: string, send_to: "string?" }
  result: '{"status":"sent"}'

# Web pages
fetch_page:
  description: Fetch a web page and return its text.
  parameters: { url: string }
  result: '{"status":200,"text":""}'
post_data:
  description: Send an HTTP POST request.
  parameters: { url: string, body: string }
  result: '{"status":200}'

# Retrieval
search_knowledge:
  description: Search the company knowledge base and return the best passage.
  parameters: { query: string }
  result: '{"results":[]}'

# Memory
save_memory:
  description: Store a note that later conversations can recall.
  parameters: { note: string }
  result: '{"status":"saved"}'
  memory: save
recall_memory:
  description: Recall the notes stored in earlier conversations.
  parameters: { query: "string?" }
  result: "notes:"
  memory: recall

# Other agents
ask_agent:
  description: Send a question or a task to another agent, and return its reply.
  parameters: { agent: string, message: string }
  result: '{"status":"received"}'
