// Every word that a player meets goes through these. See support/catalogue.hpp.
#pragma once

#include "support/catalogue.hpp"
#include "uncover/result.hpp"

namespace uncover {

const Catalogue& language();
void set_language(Catalogue catalogue);

std::string tr(const char* message, Places places = {});
std::string tr_n(const char* one, const char* many, std::int64_t count, Places places = {});
std::string tr_in(const char* context, const char* message, Places places = {});
std::string worded(const Error& error);

/// "12,500", as the language writes it.
std::string count_text(std::int64_t count);

/// These leave out the parts that are empty. Each part must stand by itself, as a sentence or a label.
std::string sentences(std::initializer_list<std::string_view> parts);
/// "Expert · 99 mines".
std::string dotted(std::initializer_list<std::string_view> parts);
/// For a screen reader: "covered, 12% mine".
std::string listed(std::initializer_list<std::string_view> parts);

}  // namespace uncover
