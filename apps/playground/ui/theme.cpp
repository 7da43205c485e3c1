#include "ui/theme.hpp"

#include <array>
#include <cmath>
#include <filesystem>

namespace gambol::playground {
namespace {

constexpr float body_points = 16, small_points = 14;

ImFont* font_of(Type type) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(type)]; }
float size_of(Type type) { return font_of(type)->FontSize * ImGui::GetIO().FontGlobalScale; }

void add_font(const char* file, float size) {
    // Latin, Greek and Cyrillic for names of files and keys, and then punctuation, arrows and shapes.
    static constexpr std::array<ImWchar, 13> letters{0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2026, 0x2190,
                                                     0x21BB, 0x25A0, 0x25CF, 0x275A, 0x275A, 0};
    ImFontConfig config;
    config.SizePixels = std::round(size);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (std::error_code unknown; std::filesystem::is_regular_file(file, unknown)) {
        atlas.AddFontFromFileTTF(file, config.SizePixels, &config, letters.data());
    } else {
        atlas.AddFontDefault(&config);
    }
}

void paint(ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
}

}  // namespace

void apply_theme(float scale, float dots_to_a_point) {
    add_font(GAMBOL_FONT, body_points * scale * dots_to_a_point);
    add_font(GAMBOL_FONT, small_points * scale * dots_to_a_point);
    add_font(GAMBOL_BOLD_FONT, body_points * scale * dots_to_a_point);
    ImGui::GetIO().FontGlobalScale = 1 / dots_to_a_point;

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 5};
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
    style.PopupRounding = 6;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(scale);

    paint(ink::text, {ImGuiCol_Text});
    paint(ink::faint, {ImGuiCol_TextDisabled});
    paint(ink::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(ink::well, {ImGuiCol_MenuBarBg, ImGuiCol_FrameBg});
    paint(ink::raised, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                        ImGuiCol_Separator});
    paint(ink::lit, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered,
                     ImGuiCol_HeaderActive, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    paint(ink::accent, {ImGuiCol_CheckMark});
    paint(faded(ink::accent, 0.4F), {ImGuiCol_TextSelectedBg});
    paint(faded(ink::well, 0.6F), {ImGuiCol_ModalWindowDimBg});
    paint(0, {ImGuiCol_ScrollbarBg});
}

float em(float count) { return std::round(count * size_of(Type::body)); }

ImU32 ink_of(const Colour& colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.red, colour.green, colour.blue, colour.alpha});
}

ImU32 faded(ImU32 colour, float alpha) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT;
}

ImU32 ink_of_state(std::size_t index) {
    // Steps of the golden ratio keep any number of hues apart.
    constexpr float first_hue = 0.58F, hue_step = 0.618034F;
    return ImColor::HSV(std::fmod(first_hue + static_cast<float>(index) * hue_step, 1.0F), 0.38F, 0.86F);
}

void text(std::string_view words, ImU32 colour, Type type) {
    ImGui::PushFont(font_of(type));
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view words, ImU32 colour, Type type) {
    ImGui::PushTextWrapPos(0);
    text(words, colour, type);
    ImGui::PopTextWrapPos();
}

void write_at(ImVec2 place, std::string_view words, ImU32 colour, Type type) {
    ImGui::GetWindowDrawList()->AddText(font_of(type), size_of(type), place, colour, words.data(),
                                        words.data() + words.size());
}

float width_of(std::string_view words, Type type) {
    return font_of(type)
        ->CalcTextSizeA(size_of(type), FLT_MAX, 0, words.data(), words.data() + words.size())
        .x;
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowContentRegionMax().x - width));
}

void tip(std::string_view words) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(22));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void key_cap(std::string_view name) {
    const float width = width_of(name, Type::small);
    const ImVec2 corner = ImGui::GetCursorScreenPos(), size{std::max(width + em(0.7F), em(1.3F)), em(1.2F)};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, ink::lit,
                                              em(0.25F));
    write_at({corner.x + (size.x - width) / 2, corner.y + em(0.15F)}, name, ink::text);
    ImGui::Dummy(size);
}

void swatch(ImU32 colour) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = em(0.75F), top = corner.y + em(0.1F);
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x, top}, {corner.x + side, top + side}, colour,
                                              em(0.15F));
    ImGui::Dummy({side, side});
    ImGui::SameLine();
}

bool accent_button(const char* label) {
    ImGui::PushStyleColor(ImGuiCol_Button, ink::accent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, faded(ink::accent, 0.85F));
    ImGui::PushStyleColor(ImGuiCol_Text, ink::well);
    const bool pressed = ImGui::Button(label);
    ImGui::PopStyleColor(3);
    return pressed;
}

void begin_panel(const char* name, ImVec2 corner, ImVec2 size, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

void begin_card(const char* name, ImVec2 place, ImVec2 pivot, bool takes_clicks) {
    ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowBgAlpha(0.86F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.55F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {0, 0});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | (takes_clicks ? 0 : ImGuiWindowFlags_NoInputs));
    ImGui::PopStyleVar(2);
}

}  // namespace gambol::playground
