"""The Responses API as `FakeModel` serves it, so that one script does for both APIs."""

from tests.fakes.providers import SEALED

_FIELDS = {"model", "input", "tools", "store", "stream", "include", "max_output_tokens"}


def refusal(body):
    items = body["input"]
    called = [index for index, each in enumerate(items) if each.get("type") == "function_call"]
    answered = [each["call_id"] for each in items if each.get("type") == "function_call_output"]
    if unknown := body.keys() - _FIELDS:
        return f"Unknown parameter: '{min(unknown)}'."
    if any("name" not in tool for tool in body.get("tools", ())):
        return "Missing required parameter: 'tools[0].name'."
    if [items[index]["call_id"] for index in called] != answered:
        return "No tool output found for function call."
    # The real server only answers worse without its reasoning.
    if called and not any(each.get("encrypted_content") == SEALED for each in items[: called[0]]):
        return "A function_call was provided without its reasoning item."
    if body.get("store") is not False:
        return "The talk would be kept on the server."
    return None


def as_chat(body):
    messages = []
    for item in body["input"]:
        if "role" in item:
            messages.append(item)
        elif item["type"] == "function_call":
            messages.append({"role": "assistant", "content": None, "tool_calls": [{"function": item}]})
        elif item["type"] == "function_call_output":
            messages.append({"role": "tool", "content": item["output"]})
    return body | {"messages": messages, "tools": [{"function": tool} for tool in body.get("tools", ())]}


def whole(body, message):
    sealed = SEALED if "reasoning.encrypted_content" in body.get("include", ()) else None
    output = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": sealed}]
    if text := message.get("content"):
        part = {"type": "output_text", "text": text, "annotations": []}
        output.append({"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]})
    output += [
        {"type": "function_call", "id": f"fc_{each['id']}", "call_id": each["id"], **each["function"]}
        for each in message.get("tool_calls", ())
    ]
    status = "incomplete" if message.get("finish_reason") == "length" else "completed"
    return {"object": "response", "status": status, "error": None, "output": output, "usage": {"total_tokens": 100}}


def events(response, pieces):
    return [
        {"type": "response.created", "response": response | {"status": "in_progress", "output": [], "usage": None}},
        *({"type": "response.output_text.delta", "delta": piece} for piece in pieces),
        *({"type": "response.output_item.done", "item": item} for item in response["output"]),
        {"type": f"response.{response['status']}", "response": response},
    ]
