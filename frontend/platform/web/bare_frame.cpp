// The page uses Dear ImGui's draw list and fonts, and none of its windows or input. ImGui::NewFrame and ImGui::Render
// would link all of those, a tenth of the first screen's weight, so these do only their part for drawing.
#include <imgui.h>
#include <imgui_internal.h>

#include "platform/web/web_host.hpp"

namespace uncover::platform {

void WebWindow::begin_imgui_frame() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  ImFontAtlas& atlas = *context.IO.Fonts;
  ImFontAtlasUpdateNewFrame(&atlas, ++context.FrameCount, /*renderer_has_textures=*/true);
  ImDrawListSharedData& shared = context.DrawListSharedData;
  shared.FontAtlas = &atlas;
  shared.InitialFlags =
      ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill | ImDrawListFlags_AllowVtxOffset;
  shared.InitialFringeScale = 1;
  ImFontAtlasUpdateDrawListsSharedData(&atlas);
}

ImDrawData& WebWindow::end_imgui_frame() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  ImDrawData& drawing = context.Viewports[0]->DrawDataP;
  drawing.Clear();
  drawing.Valid = true;
  drawing.DisplaySize = context.IO.DisplaySize;
  drawing.FramebufferScale = {1, 1};
  drawing.Textures = &context.IO.Fonts->TexList;
  drawing.AddDrawList(ImGui::GetBackgroundDrawList());
  return drawing;
}

}  // namespace uncover::platform
