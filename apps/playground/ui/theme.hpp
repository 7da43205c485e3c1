// The interface's colours and type, and the small widgets that its panels share. Text here is never a format.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "render/renderer.hpp"

namespace gambol::playground {

namespace ink {
inline constexpr ImU32 text = IM_COL32(228, 232, 240, 255), faint = IM_COL32(143, 153, 172, 255);
inline constexpr ImU32 panel = IM_COL32(23, 27, 36, 255), well = IM_COL32(14, 17, 23, 255);
inline constexpr ImU32 raised = IM_COL32(40, 47, 61, 255), lit = IM_COL32(58, 68, 88, 255);
inline constexpr ImU32 accent = IM_COL32(255, 138, 51, 255), good = IM_COL32(110, 214, 140, 255);
inline constexpr ImU32 bad = IM_COL32(255, 128, 120, 255), cool = IM_COL32(96, 190, 255, 255);
}  // namespace ink

enum class Type : std::uint8_t { body, small, bold };

void apply_theme(float scale, float dots_to_a_point);

/// A length, in heights of the body's type.
float em(float count);
ImU32 ink_of(const Colour& colour);
ImU32 faded(ImU32 colour, float alpha);
/// By its index in Session::states().
ImU32 ink_of_state(std::size_t index);

void text(std::string_view words, ImU32 colour = ink::text, Type type = Type::body);
/// Wrapped at the window's edge.
void paragraph(std::string_view words, ImU32 colour = ink::text, Type type = Type::body);
/// Outside the flow of widgets.
void write_at(ImVec2 place, std::string_view words, ImU32 colour, Type type = Type::small);
float width_of(std::string_view words, Type type = Type::body);
/// Goes on with the line, so that this width ends at its right.
void align_right(float width);
/// For the last widget.
void tip(std::string_view words);
void key_cap(std::string_view name);
void swatch(ImU32 colour);
bool accent_button(const char* label);

/// A panel that stays in its place. ImGui::End() follows.
void begin_panel(const char* name, ImVec2 corner, ImVec2 size, ImGuiWindowFlags flags = 0);
/// A card over the scene, as large as its content, with the `pivot` share of it at `place`.
void begin_card(const char* name, ImVec2 place, ImVec2 pivot, bool takes_clicks = false);

}  // namespace gambol::playground
