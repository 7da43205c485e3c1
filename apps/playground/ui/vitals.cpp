// What a game would put on the screen: health, coins, stars, the cap's time, dialogs, and a banner for a
// star.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/cards.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

constexpr ImU32 gold = IM_COL32(255, 200, 40, 255), pale_gold = IM_COL32(255, 236, 140, 255);
constexpr double banner_seconds = 3.5;
constexpr int all_wedges = full_health / wedge_health;

/// Clockwise from the top.
ImVec2 round_from(ImVec2 centre, float radius, double degrees) {
    return {centre.x + radius * static_cast<float>(sine(degrees)),
            centre.y - radius * static_cast<float>(cosine(degrees))};
}

/// Takes a square in the line, and gives its centre.
ImVec2 take_square(float side) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({side, side});
    return {corner.x + side / 2, corner.y + side / 2};
}

void draw_star(ImVec2 centre, float radius) {
    for (int point = 0; point < 5; ++point) {
        ImGui::GetWindowDrawList()->AddTriangleFilled(
            round_from(centre, radius, 72 * point), round_from(centre, 0.48F * radius, 72 * point + 108),
            round_from(centre, 0.48F * radius, 72 * point - 108), gold);
    }
}

void draw_wedges(ImVec2 centre, float radius, int wedges) {
    constexpr double slice = 360.0 / all_wedges;
    const ImU32 colour = wedges > 4 ? ink::good : wedges > 2 ? gold : ink::bad;
    for (int wedge = 0; wedge < all_wedges; ++wedge) {
        const ImVec2 tip = round_from(centre, 0.14F * radius, slice * (wedge + 0.5));
        const auto rim = [&](double share) {
            return round_from(tip, 0.86F * radius, slice * (wedge + share));
        };
        ImGui::GetWindowDrawList()->AddQuadFilled(tip, rim(0), rim(0.5), rim(1),
                                                  wedge < wedges ? colour : ink::lit);
    }
}

/// Beside the last square, and level with its middle.
void label(const std::string& words, ImU32 colour = ink::text) {
    const float middle = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    ImGui::SameLine(0, 0);
    write_at({ImGui::GetCursorScreenPos().x, middle - em(0.5F)}, words, colour, Type::bold);
    ImGui::Dummy({width_of(words, Type::bold), 0});
}

/// Gives the card's height.
float show_counts(const Vitals& vitals, bool has_wedges, ImVec2 place) {
    const float side = em(2.2F);
    begin_card("vitals", place, {0, 0});
    if (has_wedges) {
        draw_wedges(take_square(side), side / 2, vitals.wedges());
        ImGui::SameLine();
    }
    const ImVec2 coin = take_square(side);
    ImGui::GetWindowDrawList()->AddCircleFilled(coin, 0.32F * side, gold);
    ImGui::GetWindowDrawList()->AddCircleFilled(coin, 0.2F * side, pale_gold);
    label(std::to_string(vitals.coins));
    ImGui::SameLine();
    draw_star(take_square(side), 0.4F * side);
    label(std::to_string(vitals.stars));
    if (vitals.powers != 0) {
        std::string powers = names_of(vitals.powers);
        std::ranges::replace(powers, '_', ' ');
        ImGui::SameLine();
        ImGui::Dummy({em(0.5F), side});
        if (vitals.cap_seconds > 0) powers += fmt::format(" {:.0f} s", std::ceil(vitals.cap_seconds));
        label(powers, ink::cool);
    }
    const float height = ImGui::GetWindowHeight();
    ImGui::End();
    return height;
}

/// The library holds no words, so an object gives its name and its number.
void show_dialog(const Session& session, ImVec2 place) {
    const Result<ObjectReport> object = session.world().report(session.tidings().engaged);
    if (!object) return;
    const int value = session.tidings().dialog;
    std::string words(object->name);
    std::ranges::replace(words, '_', ' ');
    words = fmt::format("{}{}dialog {}. A game shows its own words here.", words,
                        words.empty() ? "This is " : ": ", value);
    if (object->type.ends_with("door"))
        words = value > 0 ? fmt::format("Locked. Stars still to win: {}.", value) : "Locked.";
    begin_card("words", place, {0.5F, 1});
    ImGui::Dummy({em(20), 0});
    ImGui::PushTextWrapPos(em(21));
    text(words);
    ImGui::PopTextWrapPos();
    text("Jump or action closes this.", ink::faint, Type::small);
    ImGui::End();
}

void show_banner(ImVec2 place) {
    const float side = em(3.4F);
    begin_card("banner", place, {0.5F, 0.5F});
    draw_star(take_square(side), 0.42F * side);
    label("You won a star!", pale_gold);
    ImGui::SameLine(0, 0);
    draw_star(take_square(side), 0.42F * side);
    ImGui::End();
}

}  // namespace

Area show_vitals(const Session& session, const Area& area) {
    const std::optional<Vitals> vitals = session.vitals();
    if (!vitals || (session.recording().level.objects.empty() && vitals->health == full_health)) return area;
    const float middle = area.left + area.width / 2;
    const Result<double> by_rings = session.recording().moveset.get("health.by_rings");
    const float taken = em(0.4F) + show_counts(*vitals, !by_rings || *by_rings == 0,
                                               {area.left + em(0.8F), area.top + em(0.8F)});
    if (vitals->in_dialog) show_dialog(session, {middle, area.top + area.height - em(2.5F)});
    const std::optional<Ticks> won = session.tidings().star_won;
    if (won && session.tick() < *won + session.ticks_in(banner_seconds))
        show_banner({middle, area.top + area.height / 4});
    return {area.left, area.top + taken, area.width, area.height - taken};
}

}  // namespace gambol::playground
