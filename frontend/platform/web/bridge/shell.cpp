#include "platform/web/bridge/shell.hpp"

#include <map>

// Defined in imports.js.
extern "C" {
double shell_call(const char* name, const char* text, std::size_t text_size, const double* numbers, std::size_t count,
                  const std::uint8_t* bytes, std::size_t size);
std::size_t shell_result_size();
void shell_take_result(void* to);
}

namespace uncover::platform::shell {
namespace {

std::map<int, Callback> callbacks;
int last_token = 0;

template <typename Buffer>
Buffer take() {
  Buffer buffer(shell_result_size(), 0);
  shell_take_result(buffer.data());
  return buffer;
}

}  // namespace

double call(const char* name, std::string_view text, std::initializer_list<double> numbers, ByteView bytes) {
  return shell_call(name, text.data(), text.size(), numbers.begin(), numbers.size(), bytes.data(), bytes.size());
}

Bytes take_result() { return take<Bytes>(); }

std::string take_text() { return take<std::string>(); }

int expect(Callback callback) {
  callbacks[++last_token] = std::move(callback);
  return last_token;
}

void forget(int token) { callbacks.erase(token); }

void deliver(int token, Reply reply, double number) {
  const auto found = callbacks.find(token);
  if (found == callbacks.end()) return;
  const Callback callback = found->second;
  if (reply != Reply::step) callbacks.erase(found);
  callback(reply, number);
}

Result<Bytes> outcome_of(Reply reply) {
  if (reply == Reply::failed) return fail(take_text());
  return take_result();
}

}  // namespace uncover::platform::shell
