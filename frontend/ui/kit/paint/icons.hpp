#pragma once

#include "ui/kit/paint/image.hpp"

namespace uncover::ui::icon {

inline constexpr Shape back{"M15 5 L8 12 L15 19"};
inline constexpr Shape home{"M3.5 11.5 L12 4 L20.5 11.5 M6 10 L6 20 L10 20 L10 14.5 L14 14.5 L14 20 L18 20 L18 10"};
inline constexpr Shape levels{"M4 20 L4 15 L9.3 15 L9.3 10 L14.7 10 L14.7 5 L20 5 L20 20 Z"};
inline constexpr Shape phone{"M7 3 L17 3 L17 21 L7 21 Z M11 17.5 L13 17.5"};
inline constexpr Shape forward{"M9 5 L16 12 L9 19"};
inline constexpr Shape close{"M6 6 L18 18 M18 6 L6 18"};
inline constexpr Shape tick{"M5 12.5 L10 17.5 L19 7", 2.4F};
inline constexpr Shape plus{"M12 5 L12 19 M5 12 L19 12"};
inline constexpr Shape minus{"M5 12 L19 12"};
inline constexpr Shape fit{"M4 9 L4 4 L9 4 M15 4 L20 4 L20 9 M20 15 L20 20 L15 20 M9 20 L4 20 L4 15"};
inline constexpr Shape list{"M9 6.5 L20 6.5 M9 12 L20 12 M9 17.5 L20 17.5 M4.5 6.5 M4.5 12 M4.5 17.5"};
inline constexpr Shape play{"M8 5.5 L19 12 L8 18.5 Z", 2, true};
inline constexpr Shape pause{"M8.5 6 L8.5 18 M15.5 6 L15.5 18", 3};
inline constexpr Shape restart{"M19.2 14.6 A12 12 7.7 20 325 M19.5 3.5 L19.5 8.5 L14.5 8.5"};
inline constexpr Shape undo{"M8.5 5 L4 9.5 L8.5 14 M4 9.5 L14.5 9.5 A14.5 14.5 5 -90 90 L10 19.5"};
inline constexpr Shape clock{"O12 13.5 7.5 M12 9.5 L12 13.5 L14.5 15 M10 2.8 L14 2.8"};
inline constexpr Shape bulb{"M9 16 L8.5 14.4 A12 9.5 6 125 415 L15 16 Z M10 20 L14 20"};
inline constexpr Shape percent{"M18.5 5.5 L5.5 18.5 O7.2 7.2 2.4 O16.8 16.8 2.4"};
inline constexpr Shape shovel{"M19 5 L11 13 M17 3 L21 7 M8 10 L14 16 L11.5 18.5 Q8 21.5 3.5 20.5 Q2.5 16 5.5 12.5 Z"};
inline constexpr Shape flag{"M6 21 L6 4 L19 8.5 L6 13"};
inline constexpr Shape boards{
    "M4 4 L10 4 L10 10 L4 10 Z M14 4 L20 4 L20 10 L14 10 Z M4 14 L10 14 L10 20 L4 20 Z M14 14 L20 14 L20 20 L14 20 Z"};
inline constexpr Shape ticket{
    "M3 6 L21 6 L21 9.8 A21 12 2.2 270 90 L21 18 L3 18 L3 14.2 A3 12 2.2 90 -90 Z M9.5 14 L14.5 10"};
inline constexpr Shape chart{"M6 19 L6 13 M12 19 L12 5 M18 19 L18 9.5", 2.8F};
inline constexpr Shape sliders{
    "M4 7.5 L12.3 7.5 M17.7 7.5 L20 7.5 O15 7.5 2.6 M4 16.5 L6.3 16.5 M11.7 16.5 L20 16.5 O9 16.5 2.6"};
inline constexpr Shape help{"O12 12 9 M9.4 9.8 A12 9.8 2.6 180 410 Q12 12.6 12 13.6 M12 16.9"};
inline constexpr Shape warning{"M12 4 L21 19.5 L3 19.5 Z M12 10 L12 13.3 M12 16.5"};
inline constexpr Shape calendar{
    "M4 6 L20 6 L20 20 L4 20 Z M4 10.5 L20 10.5 M8.5 3.5 L8.5 6 M15.5 3.5 L15.5 6 M8.5 15 L9.5 15"};
inline constexpr Shape pencil{"M4 20 L5 15.5 L16 4.5 L19.5 8 L8.5 19 Z M13.5 7 L17 10.5"};
inline constexpr Shape bin{"M4 7 L20 7 M9.5 7 L9.5 4 L14.5 4 L14.5 7 M6 7 L7 20 L17 20 L18 7"};
inline constexpr Shape eye{"M2.5 12 C7 4 17 4 21.5 12 C17 20 7 20 2.5 12 Z O12 12 2.6"};
inline constexpr Shape share{"O6 12 2.6 O17.5 5.5 2.6 O17.5 18.5 2.6 M8.4 10.7 L15.1 6.8 M8.4 13.3 L15.1 17.2"};
inline constexpr Shape download{"M12 4 L12 15 M7.5 10.5 L12 15 L16.5 10.5 M4 16 L4 20 L20 20 L20 16"};
inline constexpr Shape upload{"M12 15 L12 4 M7.5 8.5 L12 4 L16.5 8.5 M4 16 L4 20 L20 20 L20 16"};
inline constexpr Shape search{"O10.5 10.5 6.5 M15.5 15.5 L20.5 20.5"};
inline constexpr Shape trophy{
    "M7 4 L17 4 L17 10 A12 10 5 0 180 Z M7 6 L3.5 6 Q3.5 11 7.2 11.5 M17 6 L20.5 6 Q20.5 11 16.8 11.5 M12 15 L12 20 M8 "
    "20 L16 20"};
inline constexpr Shape dice{"M5 5 L19 5 L19 19 L5 19 Z M9 9 M15 15 M15 9 M9 15"};

// The pieces of the board.
inline constexpr Shape mine{"O12 12 4.9 M12 4 L12 20 M4 12 L20 12 M6.7 6.7 L17.3 17.3 M17.3 6.7 L6.7 17.3", 1.9F, true};
inline constexpr Shape mine_glint{"M10.2 10.2", 2.6F};
inline constexpr Shape flag_pole{"M8.5 5 L8.5 17.8 M6.3 17.8 L12.2 17.8", 1.7F};
inline constexpr Shape flag_cloth{"M8.5 5 L17.5 8.8 L8.5 12.6 Z", 1.7F, true};
inline constexpr Shape cross{"M6 6 L18 18 M18 6 L6 18", 2.4F};
inline constexpr Shape target{"O12 12 6 O12 12 1", 2.2F};

}  // namespace uncover::ui::icon
