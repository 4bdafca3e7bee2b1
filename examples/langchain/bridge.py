"""Answers Probity's JSON lines with a LangChain agent."""

import json
import sys

from agent import agent


def respond(request: dict) -> dict:
    history = [(message["role"], message["content"]) for message in request["messages"]]
    said, error = [], None
    try:
        # Step by step, so that what the agent did before a failure is still reported.
        for state in agent.stream({"messages": history}, {"recursion_limit": 12}, stream_mode="values"):
            said = [message for message in state["messages"][len(history) :] if message.type == "ai"]
    except Exception as failure:
        error = f"{type(failure).__name__}: {failure}"
    usage = [message.usage_metadata for message in said if message.usage_metadata]
    return {
        "id": request["id"],
        "text": "\n".join(message.text for message in said if message.text),
        # A call with broken arguments was attempted all the same.
        "toolCalls": [call for message in said for call in message.tool_calls + message.invalid_tool_calls],
        "truncated": any(message.response_metadata.get("finish_reason") == "length" for message in said),
        "error": error,
        "usage": {
            "inputTokens": sum(step["input_tokens"] for step in usage),
            "outputTokens": sum(step["output_tokens"] for step in usage),
        },
    }


for line in sys.stdin:
    print(json.dumps(respond(json.loads(line))), flush=True)
