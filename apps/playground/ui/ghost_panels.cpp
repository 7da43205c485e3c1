#include "ui/ghost_panels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/cards.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

/// In ems from the card's left. They are fixed, so that the card keeps still while states come and go.
constexpr float state_column = 9, speed_end = 21.5F, distance_end = 25.5F;

/// Cut short, between characters, to fit a width.
std::string fitted(std::string words, float width) {
    if (width_of(words, Type::small) <= width) return words;
    constexpr unsigned continuation_mask = 0xc0, continuation = 0x80;
    for (bool split = false; !words.empty() && (split || width_of(words + "…", Type::small) > width);) {
        split = (static_cast<unsigned char>(words.back()) & continuation_mask) == continuation;
        words.pop_back();
    }
    return words + "…";
}

void cell_ending_at(float end, const std::string& words, ImU32 colour) {
    ImGui::SameLine(em(end) - width_of(words, Type::small));
    text(words, colour, Type::small);
}

void show_row(ImU32 colour, const fs::path& preset, const Session& session, std::string_view state,
              const std::string& distance) {
    swatch(colour);
    text(fitted(preset.empty() ? "as recorded" : preset.stem().string(), em(state_column - 2.5F)), ink::text,
         Type::small);
    ImGui::SameLine(em(state_column));
    text(fitted(std::string(state), em(speed_end - state_column - 4)), ink::faint, Type::small);
    cell_ending_at(speed_end, fmt::format("{:.1f} m/s", session.sample(session.tick()).speed), ink::text);
    cell_ending_at(distance_end, distance, ink::faint);
}

void show_choice(Workbench& bench, const fs::path& preset) {
    const Ghosts& ghosts = bench.ghosts();
    bool shown = ghosts.has(preset);
    std::string label = preset.filename().string();
    std::erase(label, '#');  // Two would end the label.
    ImGui::PushID(preset.c_str());
    ImGui::BeginDisabled(!shown && ghosts.all().size() == Ghosts::most);
    // Unlike an item, a box leaves the menu open for the next.
    if (ImGui::Checkbox(label.c_str(), &shown)) bench.toggle_ghost(preset);
    ImGui::EndDisabled();
    ImGui::PopID();
}

}  // namespace

void show_ghost_menu(Workbench& bench) {
    if (!ImGui::BeginMenu("Ghosts")) return;
    std::vector<fs::path> presets(built_in_presets().begin(), built_in_presets().end());
    for (const Ghost& ghost : bench.ghosts().all()) {
        if (std::ranges::count(presets, ghost.preset()) == 0) presets.push_back(ghost.preset());
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.1F), em(0.1F)});
    for (const fs::path& preset : presets) show_choice(bench, preset);
    ImGui::PopStyleVar();
    ImGui::Separator();
    const std::size_t count = bench.ghosts().all().size();
    if (ImGui::MenuItem("Add a preset file…", nullptr, false, count < Ghosts::most)) bench.ask_for_ghost();
    if (ImGui::MenuItem("Bring them here", "B", false, count > 0)) bench.gather_ghosts();
    text(fmt::format("Up to {} presets run under your input.", Ghosts::most), ink::faint, Type::small);
    ImGui::EndMenu();
}

Area show_ghosts(const Workbench& bench, const Area& area) {
    if (bench.ghosts().all().empty()) return area;
    const Session& player = bench.session();
    const Vec3 here = player.appearance().pose.position;
    begin_card_in("ghosts", area, {1, 0});
    show_row(ink::text, bench.tuning().preset(), player, player.report().state, "you");
    for (const Ghost& ghost : bench.ghosts().all()) {
        show_row(ink_of(colour_of(ghost.colour())), ghost.preset(), ghost.session(),
                 ghost.is_behind() ? "catching up" : ghost.session().report().state,
                 fmt::format("{:.1f} m", length(ghost.appearance().pose.position - here)));
    }
    text("Same input for all. B brings the ghosts here.", ink::faint, Type::small);
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();
    return {area.left, bottom, area.width, area.top + area.height - bottom};
}

}  // namespace gambol::playground
