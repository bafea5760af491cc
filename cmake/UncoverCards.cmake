# uncover_embed_cards: compiles the cards of assets/cards/index.json into a target.
include(UncoverEmbed)

function(uncover_embed_cards target)
  set(folder "${PROJECT_SOURCE_DIR}/assets/cards")
  file(READ "${folder}/index.json" index)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/index.json")
  string(JSON coins GET "${index}" starting_coins)
  string(JSON count LENGTH "${index}" cards)
  math(EXPR last "${count} - 1")
  foreach(number RANGE ${last})
    foreach(key id title description config bets miss scene)
      string(JSON ${key} GET "${index}" cards ${number} ${key})
    endforeach()
    uncover_file_as_bytes("${folder}/${config}" bytes)
    string(REGEX REPLACE "[][ \n]" "" bets "${bets}")
    string(REGEX REPLACE "([0-9.]+)" "{\"\\1\"}" bets "${bets}")
    string(APPEND configs "const std::uint8_t config_${number}[] = {${bytes}};\n")
    string(APPEND cards "{\"${id}\", R\"(${title})\", R\"(${description})\", std::string(text_of(config_${number})), "
      "{${bets}}, scratch::MissRule::${miss}, {Scene::${scene}}},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/cards.cpp" @ONLY CONTENT [[
#include "app/cards/cards.hpp"
namespace uncover::app {
@configs@
scratch::Amount starting_coins() { return {"@coins@"}; }
std::vector<CardChoice> shipped_cards() { return {@cards@}; }
}
]])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/cards.cpp")
endfunction()
