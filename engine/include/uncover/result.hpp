// How the engine reports failure and progress. It throws nothing but std::bad_alloc.
#pragma once

#include <expected>
#include <functional>
#include <string>
#include <utility>

namespace uncover {

/// Why a call was refused, as a sentence that can be shown to a player.
struct Error {
  std::string message;
};

template <typename T>
using Result = std::expected<T, Error>;

[[nodiscard]] inline std::unexpected<Error> fail(std::string message) {
  return std::unexpected(Error{std::move(message)});
}

/// Long work calls this now and then with the share done, from 0 to 1. Return false to cancel. May be empty.
using Progress = std::function<bool(double)>;

}  // namespace uncover
