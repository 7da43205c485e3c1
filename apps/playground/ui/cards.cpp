#include "ui/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/reasons.hpp"
#include "model/scene.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

ImU32 ink_of(Verdict verdict) {
    if (verdict == Verdict::started || verdict == Verdict::running) return ink::good;
    return verdict == Verdict::not_yet ? ink::accent : ink::faint;
}

void show_time(const Workbench& bench) {
    const Transport& transport = bench.transport();
    if (transport.trial()) {
        text("Same inputs", ink::text, Type::bold);
        ImGui::SameLine(0, em(0.8F));
        ImGui::BeginGroup();
        for (const auto& [colour, name] :
             {std::pair{old_path_colour, "as recorded"}, {new_path_colour, "as tuned now"}}) {
            swatch(playground::ink_of(colour));
            text(name);
        }
        ImGui::EndGroup();
        return;
    }
    const Mode mode = transport.mode();
    const bool paused = mode == Mode::paused;
    text(paused ? "Paused" : mode == Mode::watching ? "Replay" : "Slow motion", ink::text, Type::bold);
    const char* const hint = mode == Mode::watching ? "Enter takes over." : "T changes it.";
    text(paused ? "P goes on. Drag to look round." : fmt::format("{}× speed. {}", bench.speed, hint),
         ink::faint);
}

void show_problems(Workbench& bench) {
    std::optional<Workbench::Topic> dismissed;
    for (const auto& [topic, message] : bench.problems) {
        ImGui::PushID(static_cast<int>(topic));
        text(message, ink::bad);
        if (topic <= Workbench::Topic::opening)
            text("Play goes on with the last one that worked.", ink::faint);
        if (ImGui::SmallButton("Dismiss")) dismissed = topic;
        ImGui::PopID();
    }
    if (dismissed) bench.problems.erase(*dismissed);
}

void show_button(const Hint& hint) {
    for (const std::string& input : hint.inputs) {
        key_cap(input);
        ImGui::SameLine(0, em(0.15F));
    }
    ImGui::SetCursorPos({std::max(ImGui::GetCursorPosX(), em(7.2F)), ImGui::GetCursorPosY() + em(0.15F)});
    text(hint.action, ink::text, Type::small);
}

void show_move(const Hint& hint) {
    const auto write = [](const std::string& words, ImU32 colour) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        write_at({corner.x, corner.y + em(0.15F)}, words, colour);
        ImGui::Dummy({width_of(words, Type::small), em(1.2F)});
    };
    write(hint.action, ink::text);
    for (std::size_t index = 0; index < hint.inputs.size(); ++index) {
        index == 0 ? ImGui::SameLine(em(6.5F)) : ImGui::SameLine(0, em(0.3F));
        (hint.words.value_or(0) >> index & 1U) != 0 ? write(hint.inputs[index], ink::faint)
                                                    : key_cap(hint.inputs[index]);
    }
}

}  // namespace

void begin_card_in(const char* name, const Area& area, ImVec2 pivot, bool takes_clicks) {
    const float margin = em(0.8F);
    begin_card(name,
               {area.left + margin + (area.width - 2 * margin) * pivot.x,
                area.top + margin + (area.height - 2 * margin) * pivot.y},
               pivot, takes_clicks);
}

void show_controls(const std::vector<Hint>& hints, const Area& area) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.15F)});
    begin_card_in("controls", area, {0, 1});
    const auto moves = std::ranges::find_if(hints, [](const Hint& hint) { return hint.words.has_value(); });
    // Moves go beside the buttons in a window that is too low for both.
    const bool stacked = em(1.35F) * static_cast<float>(hints.size()) + em(3.5F) < area.height;
    ImGui::BeginGroup();
    std::for_each(hints.begin(), moves, show_button);
    ImGui::EndGroup();
    if (moves != hints.end()) {
        stacked ? ImGui::Dummy({0, em(0.4F)}) : ImGui::SameLine(0, em(1.5F));
        ImGui::BeginGroup();
        std::for_each(moves, hints.end(), show_move);
        ImGui::EndGroup();
    }
    ImGui::End();
    ImGui::PopStyleVar();
}

void show_legend(const Area& area) {
    begin_card_in("legend", area, {1, 1});
    for (const auto& [name, colour] : legend()) {
        swatch(ink_of(colour));
        text(name, ink::text, Type::small);
    }
    ImGui::End();
}

void show_sight(const Workbench& bench, const Area& area) {
    if (bench.transport().mode() == Mode::paused ||
        bench.session().appearance().view.rig != Rig::first_person)
        return;
    const ImVec2 middle{area.left + area.width / 2, area.top + area.height / 2};
    ImGui::GetBackgroundDrawList()->AddCircleFilled(middle, em(0.22F), faded(ink::well, 0.6F));
    ImGui::GetBackgroundDrawList()->AddCircleFilled(middle, em(0.13F), ink::text);
}

Area show_states(const Session& session, const Area& area) {
    // With more states than this, those whose buttons are not pressed are left out.
    constexpr std::size_t most_rows = 24;
    const Explanation& explanation = session.explanation();
    const Report& report = session.report();
    const float width = em(16), left = ImGui::GetStyle().WindowPadding.x;
    begin_card_in("states", area, {0, 0});
    swatch(ink_of_state(session.sample(session.tick()).state));
    text(report.state, ink::text, Type::bold);
    ImGui::SameLine();
    text(fmt::format("for {} tick{}", report.state_ticks, report.state_ticks == 1 ? "" : "s"), ink::faint);
    ImGui::Dummy({width, 0});

    for (const auto& [state, priority, verdict] : explanation.candidates) {
        if (verdict == Verdict::no_press && explanation.candidates.size() > most_rows) continue;
        text(fmt::format("{}", priority), ink::faint, Type::small);
        ImGui::SameLine(left + em(1.8F));
        text(state, ink::text, Type::small);
        ImGui::SameLine(left + width - width_of(in_words(verdict), Type::small));
        text(in_words(verdict), ink_of(verdict), Type::small);
    }
    ImGui::Separator();
    ImGui::PushTextWrapPos(left + width);
    text(in_words(explanation), ink::text, Type::small);
    for (const auto& [kind, point, touch] : explanation.contacts) {
        text(fmt::format("Touches {} at {:.0f}°.", in_words(kind), angle_between(touch.normal, report.up)),
             ink::faint, Type::small);
    }
    ImGui::PopTextWrapPos();
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
    ImGui::End();
    return {right, area.top, area.left + area.width - right, area.height};
}

void show_messages(Workbench& bench, const Area& area) {
    const bool odd_time = bench.transport().mode() != Mode::playing || bench.speed != 1;
    const bool clashes = bench.tuning().clash().has_value();
    if (!odd_time && !clashes && bench.problems.empty() && bench.notices.empty()) return;
    begin_card_in("messages", area, {1, 0}, !bench.problems.empty());
    if (odd_time) show_time(bench);
    ImGui::PushTextWrapPos(std::clamp(area.width - em(2.4F), em(14), em(32)));
    if (clashes) text("The modules clash, so edits wait. The inspector says why.", ink::bad);
    show_problems(bench);
    for (const Notice& notice : bench.notices) text(notice.text);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace gambol::playground
