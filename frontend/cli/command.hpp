// A command describes its options as data, so only command_line.cpp pays for compiling CLI11.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "answers/caller.hpp"
#include "uncover/result.hpp"

namespace uncover::cli {

inline constexpr answers::Spelling spelling{.option = "--", .call = "uncover "};

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool err_is_terminal = false;
};

struct Option {
  /// "--name", or "FILE" for a positional argument.
  std::string name;
  /// What help shows for the value, such as "N". Empty for a flag.
  std::string value;
  std::string help;
  bool required = false;
  bool repeats = false;
  /// The only values allowed, if any are listed.
  std::vector<std::string> choices;
};

/// The options that were given, by name, as typed.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>, std::less<>> given) : given_(std::move(given)) {}

  bool has(std::string_view name) const { return given_.contains(name); }
  std::string text(std::string_view name, std::string_view fallback = {}) const;
  std::vector<std::string> all(std::string_view name) const;
  Result<std::int64_t> number(std::string_view name, std::int64_t least, std::int64_t most,
                              std::int64_t fallback = 0) const;
  /// The value of --seed, or a random one.
  Result<std::uint64_t> seed() const;
  /// The value of --threads, or one for each core.
  Result<int> threads() const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

/// Why a command ended early: bad input (status 1), or a wrong call (status 2, with the usage).
struct Failure {
  Failure(Error error) : message(std::move(error.message)) {}
  std::string message;
  bool wrong_call = false;
};

using Outcome = std::expected<void, Failure>;

std::unexpected<Failure> wrong_call(std::string message);

struct Command {
  std::string name;
  std::string help;
  std::vector<Option> options;
  Outcome (*run)(const Arguments&, Console&) = nullptr;
  std::vector<Command> subcommands;
};

}  // namespace uncover::cli
