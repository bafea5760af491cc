// Turns a job's plain data into bytes and back. Both ends are the same build, so this has no versions.
#pragma once

#include <array>
#include <boost/pfr/core.hpp>
#include <cstring>
#include <optional>
#include <type_traits>

#include "support/bytes.hpp"
#include "uncover/result.hpp"

namespace uncover::app::wire {

template <typename T>
concept Flat = std::is_trivially_copyable_v<T>;
template <typename T>
concept Sequence = requires(T sequence) { sequence.resize(0); };
template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <typename T>
concept Outcome = std::same_as<T, Result<typename T::value_type>>;

template <typename T>
inline constexpr bool is_array = false;
template <typename T, std::size_t Size>
inline constexpr bool is_array<std::array<T, Size>> = true;
template <typename T>
concept Array = is_array<T>;

/// Whether a T is all there is to it. A pointer, or a view such as std::span, would mean nothing at the other end.
template <typename T>
consteval bool travels() {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return true;
  } else if constexpr (Outcome<T> || Optional<T> || Sequence<T> || Array<T>) {
    return travels<typename T::value_type>();
  } else if constexpr (std::is_class_v<T> && std::is_aggregate_v<T>) {
    return []<std::size_t... field>(std::index_sequence<field...>) {
      return (travels<boost::pfr::tuple_element_t<field, T>>() && ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
  } else {
    return false;
  }
}

template <typename T>
void write(ByteWriter& out, const T& value) {
  static_assert(travels<T>(), "a job's request and answer must be plain data, with no pointer or view in them");
  if constexpr (Outcome<T>) {
    write(out, value.has_value());
    value ? write(out, *value) : write(out, value.error());
  } else if constexpr (Flat<T>) {
    out.raw({reinterpret_cast<const std::uint8_t*>(&value), sizeof value});
  } else if constexpr (Optional<T>) {
    write(out, value.has_value());
    if (value) write(out, *value);
  } else if constexpr (Sequence<T>) {
    out.number(value.size());
    if constexpr (Flat<typename T::value_type>) {
      out.raw({reinterpret_cast<const std::uint8_t*>(value.data()), value.size() * sizeof value[0]});
    } else {
      for (const auto& element : value) write(out, element);
    }
  } else {
    boost::pfr::for_each_field(value, [&](const auto& field) { write(out, field); });
  }
}

inline void read_raw(ByteReader& in, void* to, std::size_t size) {
  if (const ByteView bytes = in.raw(size); !bytes.empty()) std::memcpy(to, bytes.data(), size);
}

template <typename T>
T read(ByteReader& in) {
  T value{};
  if constexpr (Outcome<T>) {
    value = read<bool>(in) ? T(read<typename T::value_type>(in)) : std::unexpected(read<Error>(in));
  } else if constexpr (Flat<T>) {
    read_raw(in, &value, sizeof value);
  } else if constexpr (Optional<T>) {
    if (read<bool>(in)) value = read<typename T::value_type>(in);
  } else if constexpr (Sequence<T>) {
    value.resize(in.at_most(in.remaining()));
    if constexpr (Flat<typename T::value_type>) {
      read_raw(in, value.data(), value.size() * sizeof value[0]);
    } else {
      for (auto& element : value) element = read<typename T::value_type>(in);
    }
  } else {
    boost::pfr::for_each_field(value, [&]<typename Field>(Field& field) { field = read<Field>(in); });
  }
  return value;
}

}  // namespace uncover::app::wire
