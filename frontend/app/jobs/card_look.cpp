#include "app/jobs/card_look.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "scratch/config/json.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

using scratch::Json;

class LookReader {
 public:
  LookReader(std::string_view config, std::vector<scratch::Diagnostic>& warnings)
      : config_(config), warnings_(warnings) {}

  CardLook read(const Json& json) {
    if (json.type != Json::Type::object) {
      warn(json, "look", "This should be an object.");
      return look_;
    }
    for (const Json& member : json.children) {
      if (const std::string fault = read_member(member); !fault.empty()) warn(member, "look." + member.key, fault);
    }
    return look_;
  }

 private:
  /// Returns what is wrong with it.
  std::string read_member(const Json& member) {
    if (const auto ink = std::ranges::find(ink_names, member.key); ink != ink_names.end()) {
      auto& colour = look_.colours[ink - ink_names.begin()];
      colour = parse_colour(member.text);
      return colour ? "" : "This should be a colour such as \"#1A2B3C\".";
    }
    if (member.key == "scene") {
      const auto scene = std::ranges::find(scene_names, member.text);
      if (scene == scene_names.end()) return fmt::format("This should be one of {}.", fmt::join(scene_names, ", "));
      look_.scene = static_cast<Scene>(scene - scene_names.begin());
      return "";
    }
    if (member.key != "pictures")
      return fmt::format("A look has only scene, {} and pictures.", fmt::join(ink_names, ", "));
    const auto is_picture = [](const Json& json) {
      return json.type == Json::Type::string && !json.text.empty() && json.text.size() <= most_picture_bytes;
    };
    if (member.type != Json::Type::object || !std::ranges::all_of(member.children, is_picture))
      return "This should be an object that gives symbols a picture's name or an emoji.";
    for (const Json& picture : member.children) look_.pictures.push_back({picture.key, picture.text});
    return "";
  }

  void warn(const Json& json, std::string path, const std::string& message) {
    constexpr std::size_t most_warnings = 200;
    if (warnings_.size() >= most_warnings) return;
    const std::string_view before = config_.substr(0, json.offset);
    warnings_.push_back({scratch::Severity::warning, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                         static_cast<int>(count_characters(before.substr(before.rfind('\n') + 1))) + 1, std::move(path),
                         message + " It is left out."});
  }

  std::string_view config_;
  std::vector<scratch::Diagnostic>& warnings_;
  CardLook look_;
};

}  // namespace

std::optional<std::uint32_t> parse_colour(std::string_view text) {
  constexpr std::size_t digits = 6;
  text = trim(text);
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t colour = 0;
  const char* end = text.data() + text.size();
  if (text.size() != digits || std::from_chars(text.data(), text.data() + text.size(), colour, 16).ptr != end)
    return std::nullopt;
  return colour;
}

std::string colour_text(std::uint32_t colour) { return fmt::format("#{:06X}", colour); }

std::optional<CardLook> read_look(std::string_view config, std::vector<scratch::Diagnostic>& warnings) {
  const auto root = scratch::parse_json(config);
  if (!root) return std::nullopt;
  const auto look = std::ranges::find(root->children, "look", &Json::key);
  if (look == root->children.end()) return std::nullopt;
  return LookReader(config, warnings).read(*look);
}

std::string write_look(const CardLook& look) {
  std::vector<std::string> members;
  if (look.scene != Scene::rays)
    members.push_back(fmt::format(R"("scene": "{}")", scene_names[std::to_underlying(look.scene)]));
  for (std::size_t ink = 0; ink < ink_names.size(); ++ink) {
    if (look.colours[ink])
      members.push_back(fmt::format(R"("{}": "{}")", ink_names[ink], colour_text(*look.colours[ink])));
  }
  std::vector<std::string> pictures(look.pictures.size());
  std::ranges::transform(look.pictures, pictures.begin(), [](const SymbolPicture& each) {
    return scratch::json_string(each.symbol) + ": " + scratch::json_string(each.picture);
  });
  if (!pictures.empty()) members.push_back(fmt::format(R"("pictures": {{ {} }})", fmt::join(pictures, ", ")));
  return members.empty() ? "" : fmt::format("{{ {} }}", fmt::join(members, ", "));
}

}  // namespace uncover::app
