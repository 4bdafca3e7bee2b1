"""Answers Probity's JSON lines with a LangChain agent."""

import json
import sys

from agent import agent


def respond(request: dict) -> dict:
    history = [(message["role"], message["content"]) for message in request["messages"]]
    state = agent.invoke({"messages": history}, {"recursion_limit": 12})
    said = [message for message in state["messages"][len(history) :] if message.type == "ai"]
    usage = [message.usage_metadata for message in said if message.usage_metadata]
    return {
        "text": "\n".join(message.text for message in said if message.text),
        # A call with broken arguments was attempted all the same.
        "toolCalls": [call for message in said for call in message.tool_calls + message.invalid_tool_calls],
        "truncated": said[-1].response_metadata.get("finish_reason") == "length",
        "usage": {
            "inputTokens": sum(step["input_tokens"] for step in usage),
            "outputTokens": sum(step["output_tokens"] for step in usage),
        },
    }


for line in sys.stdin:
    request = json.loads(line)
    try:
        reply = respond(request)
    except Exception as error:
        reply = {"error": str(error)}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
