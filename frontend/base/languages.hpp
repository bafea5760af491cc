// The languages of assets/languages. cmake/UncoverLanguages.cmake lists them, and compiles each to a gettext .mo file.
#pragma once

#include <span>

#include "support/bytes.hpp"
#include "support/catalogue.hpp"
#include "uncover/result.hpp"

namespace uncover {

struct Language {
  /// As in "pt-BR".
  std::string_view tag;
  /// What its speakers call it.
  std::string_view name;
  Catalogue::PluralRule plural;

  /// For Host::read_asset. English has none.
  std::string file() const { return "languages/" + std::string(tag) + ".mo"; }
};

/// English is the first.
std::span<const Language> all_languages();
inline const Language& english() { return all_languages().front(); }

/// Serves the first that it can of these tags, which have commas between them: "es_MX" gets "es", and "pt" "pt-BR".
const Language* find_language(std::string_view tags);

Result<Catalogue> read_catalogue(const Language& language, ByteView file);

}  // namespace uncover
