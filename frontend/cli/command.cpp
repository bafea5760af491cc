#include "command.hpp"

#include <algorithm>
#include <random>
#include <thread>

#include "answers/dealing.hpp"
#include "support/text.hpp"

namespace uncover::cli {

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
  const auto found = given_.find(name);
  return found == given_.end() || found->second.empty() ? std::string(fallback) : found->second.back();
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = given_.find(name);
  return found == given_.end() ? std::vector<std::string>{} : found->second;
}

Result<std::int64_t> Arguments::number(std::string_view name, std::int64_t least, std::int64_t most,
                                       std::int64_t fallback) const {
  if (!has(name)) return fallback;
  return parse_whole_number(name, text(name), least, most);
}

Result<std::uint64_t> Arguments::seed() const {
  if (!has("--seed")) {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
  }
  return answers::parse_seed("--seed", text("--seed"));
}

Result<int> Arguments::threads() const {
  constexpr int most_threads = 256;
  const auto threads = number("--threads", 1, most_threads, std::max(1U, std::thread::hardware_concurrency()));
  if (!threads) return std::unexpected(threads.error());
  return static_cast<int>(*threads);
}

std::unexpected<Failure> wrong_call(std::string message) {
  Failure failure(Error{std::move(message)});
  failure.wrong_call = true;
  return std::unexpected(failure);
}

}  // namespace uncover::cli
