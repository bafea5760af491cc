#include "io.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "support/text.hpp"

namespace uncover::cli {

Result<std::string> read_input(const std::string& path, std::size_t most_bytes, Console& console) {
  const auto too_large = [&] {
    return fail(fmt::format("{} is larger than the limit of {} bytes.", path == "-" ? "The input" : path,
                            with_commas(static_cast<std::int64_t>(most_bytes))));
  };
  std::ifstream file;
  if (path != "-") {
    std::error_code no_size;
    if (std::filesystem::is_directory(path, no_size)) return fail(fmt::format("{} is a folder, not a file.", path));
    if (std::filesystem::file_size(path, no_size) > most_bytes && !no_size) return too_large();
    file.open(path, std::ios::binary);
    if (!file) return fail(fmt::format("Cannot read {}: {}.", path, std::strerror(errno)));
  }

  std::istream& stream = path == "-" ? console.in : file;
  std::string content;
  std::array<char, 65536> buffer{};
  while (stream.read(buffer.data(), buffer.size()) || stream.gcount() > 0) {
    content.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
    if (content.size() > most_bytes) return too_large();
  }
  if (stream.bad()) return fail(fmt::format("Cannot read {}: {}.", path, std::strerror(errno)));
  return content;
}

void warn(std::string_view warning, Console& console) { console.err << "uncover: warning: " << warning << '\n'; }

ProgressLine::~ProgressLine() {
  if (shown_percent_ >= 0) console_.err << "\r    \r" << std::flush;
}

Progress ProgressLine::reporter() {
  if (!console_.err_is_terminal) return {};
  return [this](double share) {
    const int percent = static_cast<int>(share * 100);
    if (percent != shown_percent_) console_.err << fmt::format("\r{:3}%", percent) << std::flush;
    shown_percent_ = percent;
    return true;
  };
}

}  // namespace uncover::cli
