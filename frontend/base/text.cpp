#include "base/text.hpp"

#include "support/errors.hpp"
#include "support/text.hpp"

namespace uncover {
namespace {

Catalogue& current_language() {
  static Catalogue catalogue;
  return catalogue;
}

using Join = std::string (*)(std::string_view first, std::string_view second);

std::string joined(std::initializer_list<std::string_view> parts, Join join) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!part.empty()) text = text.empty() ? std::string(part) : join(text, part);
  }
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

std::string count_text(std::int64_t count) { return language().figure(with_commas(count)); }

std::string sentences(std::initializer_list<std::string_view> parts) {
  return joined(parts,
                [](std::string_view first, std::string_view second) { return language().paragraph(first, second); });
}

std::string dotted(std::initializer_list<std::string_view> parts) {
  return joined(parts, [](std::string_view first, std::string_view second) {
    return std::string(first).append(" · ").append(second);
  });
}

std::string listed(std::initializer_list<std::string_view> parts) {
  return joined(parts, [](std::string_view first, std::string_view second) {
    return tr_in("list", "{first}, {second}", {{"first", first}, {"second", second}});
  });
}

}  // namespace uncover
