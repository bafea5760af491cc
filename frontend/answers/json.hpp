// The parts that several answers have. Private to this folder, so that only it pays for compiling nlohmann/json.
#pragma once

#include <nlohmann/json.hpp>

#include "uncover/solver.hpp"

namespace uncover::answers {

using Json = nlohmann::ordered_json;

Json json_of(Cell cell);
Json json_of(Pattern pattern);
Json json_of(const Guess& guess);
Json json_of(const Candidate& candidate);
Json json_of(const Step& step);

template <typename T>
Json json_of(const std::vector<T>& items) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(json_of(item));
  return list;
}

template <typename T>
Json json_of(const std::optional<T>& value) {
  if (!value) return {};
  if constexpr (std::is_constructible_v<Json, T> && !std::is_enum_v<T>) {
    return *value;
  } else {
    return json_of(*value);
  }
}

}  // namespace uncover::answers
