#pragma once

#include "app/core/visit.hpp"
#include "ui/board/board_tiles.hpp"
#include "ui/kit/widgets/inputs.hpp"
#include "ui/kit/widgets/prose.hpp"
#include "ui/kit/widgets/rows.hpp"

namespace uncover::ui {

/// All that is lost with the graphics context.
struct Graphics {
  explicit Graphics(Display& display) : painter(display) {}

  Painter painter;
  BoardTiles board;
  BoardTiles second_board;
  BoardTiles overview;
  /// The scratch card's foil, and the revision of it that the texture shows.
  std::unique_ptr<Texture> foil;
  std::uint64_t foil_revision = 0;
  /// The one beside the analysis board.
  std::unique_ptr<Texture> screenshot;
  /// The same before any is rubbed off, and a hash of its size and colour.
  Image whole_foil;
  std::uint64_t whole_foil_kind = 0;
};

/// Shows one visit. It is made for that visit, and is never drawn once that has ended.
class Screen {
 public:
  virtual ~Screen() = default;
  virtual void draw(Graphics& graphics) = 0;
};

template <typename Visit>
class ScreenOf : public Screen {
 public:
  ScreenOf(Ui& context, Visit& shown) : ui(context), visit(shown), services(shown.services) {}

 protected:
  Ui& ui;
  Visit& visit;
  const app::Services services;
};

inline std::string address_of(app::Page page) { return app::Route{page}.fragment(); }
inline std::string address_of(app::Page page, records::Id id) { return app::Route::to(page, id).fragment(); }

}  // namespace uncover::ui
