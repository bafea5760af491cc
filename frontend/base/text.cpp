#include "base/text.hpp"

#include "support/errors.hpp"

namespace uncover {
namespace {

Catalogue& current_language() {
  static Catalogue catalogue;
  return catalogue;
}

std::string joined(std::initializer_list<std::string_view> parts, std::string_view separator) {
  std::string text;
  for (const std::string_view part : parts) text.append(text.empty() || part.empty() ? "" : separator).append(part);
  return text;
}

}  // namespace

const Catalogue& language() { return current_language(); }

void set_language(Catalogue catalogue) { current_language() = std::move(catalogue); }

std::string tr(const char* message, Places places) { return language().tr(message, places); }

std::string tr_n(const char* one, const char* many, std::int64_t count, Places places) {
  return language().tr_n(one, many, count, places);
}

std::string tr_in(const char* context, const char* message, Places places) {
  return language().tr_in(context, message, places);
}

std::string worded(const Error& error) { return error_text(error, language()); }

std::string sentences(std::initializer_list<std::string_view> parts) { return joined(parts, " "); }

std::string dotted(std::initializer_list<std::string_view> parts) { return joined(parts, " · "); }

std::string listed(std::initializer_list<std::string_view> parts) { return joined(parts, ", "); }

}  // namespace uncover
