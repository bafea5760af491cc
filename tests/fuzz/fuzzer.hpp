// What the fuzzers share. Each includes this once, and defines `fuzz`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "support/bytes.hpp"
#include "support/text.hpp"

namespace uncover {

/// Tries one input.
void fuzz(std::string_view input);

/// Ends the run, so that libFuzzer keeps the input, unless `holds`.
inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "Not true: %s\n", claim);
  std::abort();
}

inline bool is_utf8(std::string_view text) {
  std::string rewritten;
  for (std::string_view rest = text; !rest.empty();) append_utf8(rewritten, take_character(rest));
  return rewritten == text;
}

inline void require_readable(const Error& error) {
  const std::string& message = error.message;
  require(!message.empty() && message.size() < 600 && !message.contains('\n') && is_utf8(message),
          "an error is one short line of UTF-8");
}

}  // namespace uncover

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  uncover::fuzz(uncover::text_of({data, size}));
  return 0;
}
