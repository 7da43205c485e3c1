#include "ui/reach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

constexpr std::array headings{"height", "distance", "time", "gap", "ledge"};
using Cells = std::array<std::string, headings.size()>;

std::string cell(std::optional<double> figure) { return figure ? fmt::format("{:.2f}", *figure) : "-"; }

Cells cells_of(const MoveFigures& move) {
    return {cell(move.height), cell(move.distance), move.ends ? cell(move.time) : "endless", cell(move.gap),
            cell(move.ledge)};
}

Cells cells_of(const std::optional<Stretch>& stretch) {
    return {"", stretch ? cell(stretch->distance) : "-", stretch ? cell(stretch->time) : "-"};
}

void right_text(std::string_view words, ImU32 colour) {
    const float room = ImGui::GetContentRegionAvail().x - width_of(words, Type::small);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room);
    text(words, colour, Type::small);
}

void show_row(const std::string& name, const Cells& cells, const Cells& before) {
    ImGui::TableNextColumn();
    text(name, ink::text, Type::small);
    tip(name);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        ImGui::TableNextColumn();
        const bool changed = cells.at(column) != before.at(column);
        right_text(cells.at(column), changed ? ink::accent : ink::text);
        if (changed) tip("In the preset: " + (before.at(column).empty() ? "-" : before.at(column)));
    }
}

void show_headings() {
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("move", ImGuiTableColumnFlags_WidthStretch);
    for (const char* heading : headings) {
        const float width = std::max(width_of(heading, Type::small), width_of("00.00", Type::small));
        ImGui::TableSetupColumn(heading, ImGuiTableColumnFlags_WidthFixed, width);
    }
    ImGui::TableNextColumn();
    text("metres and seconds", ink::faint, Type::small);
    for (const char* heading : headings) {
        ImGui::TableNextColumn();
        right_text(heading, ink::faint);
    }
}

void show_table(const Measurement& now, const Measurement& before) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.27F), em(0.1F)});
    if (ImGui::BeginTable("figures", headings.size() + 1, ImGuiTableFlags_ScrollY)) {
        show_headings();
        show_row(fmt::format("to {:.2f} m/s", now.run.speed), cells_of(now.run.run_up),
                 cells_of(before.run.run_up));
        show_row("to a stop", cells_of(now.run.stop), cells_of(before.run.stop));
        if (now.run.turn) show_row("turning circle", cells_of(now.run.turn), cells_of(before.run.turn));
        for (const MoveFigures& move : now.moves) {
            const auto old = std::ranges::find(before.moves, move.name, &MoveFigures::name);
            show_row(move.name, cells_of(move), old != before.moves.end() ? cells_of(*old) : Cells{});
        }
        for (const std::string& state : now.unreached) {
            if (std::ranges::count(before.unreached, state) == 0) show_row(state, {"fails"}, {});
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

}  // namespace

void Reach::show(const Tuning& tuning, bool waits) {
    const auto update = waits ? &Gauge::wait_for : &Gauge::follow;
    const bool is_edited = tuning.good().modules().data() != tuning.loaded().modules().data();
    (tuned_.*update)(tuning.good());
    if (is_edited) (loaded_.*update)(tuning.loaded());

    text("Reach", ink::text, Type::bold);
    tip("Each move, played on level ground with this tuning. The gap and the ledge are the most that it got "
        "over.");
    if (tuned_.is_behind()) {
        align_right(width_of("measuring…", Type::small));
        text("measuring…", ink::faint, Type::small);
    }
    const std::optional<Result<Measurement>>& now = tuned_.figures();
    const std::optional<Result<Measurement>>& before = loaded_.figures();
    if (!now) return;
    if (!*now) return paragraph(now->error().message, ink::bad);
    show_table(**now, is_edited && !loaded_.is_behind() && before && *before ? **before : **now);
}

}  // namespace gambol::playground
