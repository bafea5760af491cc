// The two directions of the bridge to the page's script (shell/src/bridge.js has the other end).
// A call into the script has a name, a text, numbers and bytes, and gives back a number; what it leaves for
// `take_result` is read afterwards. What the script answers later comes to the callback that the call registered.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "support/bytes.hpp"
#include "uncover/result.hpp"

namespace uncover::platform::shell {

double call(const char* name, std::string_view text = {}, std::initializer_list<double> numbers = {},
            ByteView bytes = {});
/// The bytes that the script set aside for this side.
Bytes take_result();
std::string take_text();

enum class Reply : std::uint8_t { done, failed, step };
using Callback = std::function<void(Reply, double)>;

/// Returns the token under which the script may reply: any number of steps, then done or failed.
int expect(Callback callback);
void forget(int token);
void deliver(int token, Reply reply, double number);

/// The bytes of a reply, or its error.
Result<Bytes> outcome_of(Reply reply);

}  // namespace uncover::platform::shell
