#include "ui/interface.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "ui/ghost_panels.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

/// Each frame's share of the cost that is shown.
constexpr double cost_smoothing = 0.03;

std::string name_of(const fs::path& source) {
    return source.empty() ? "as recorded" : source.filename().string();
}

/// A menu of built-in names, headed by the one in use.
std::optional<std::string> choose(const char* kind, const fs::path& current,
                                  std::span<const std::string_view> names, std::string_view mark = "") {
    std::string shown = name_of(current);
    std::erase(shown, '#');  // Two would end the label.
    std::optional<std::string> chosen;
    if (!ImGui::BeginMenu(fmt::format("{0}: {1}{2}###{0}", kind, shown, mark).c_str())) return chosen;
    for (const std::string_view name : names) {
        if (ImGui::MenuItem(std::string(name).c_str(), nullptr, current == name)) chosen = name;
    }
    ImGui::Separator();
    text("Or drop a file on the window.", ink::faint, Type::small);
    ImGui::EndMenu();
    return chosen;
}

bool is_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false); }

}  // namespace

std::string title_of(const Workbench& bench) {
    return fmt::format("{}{} on {} - gambol", name_of(bench.tuning().preset()),
                       bench.tuning().unsaved() > 0 ? "*" : "", name_of(bench.level()));
}

void Interface::find() {
    parts.inspector = true;
    inspector_.find();
}

void Interface::show_everything() {
    for (const PartLabel& part : every_part) parts.*part.shown = true;
    inspector_.unfold();
}

void Interface::note_cost(double seconds) { cost_ += (seconds - cost_) * cost_smoothing; }

void Interface::show_file_menu() {
    if (!ImGui::BeginMenu("File")) return;
    if (ImGui::MenuItem("Open…", "Ctrl+O")) bench_.ask_to_open();
    if (ImGui::MenuItem("Save the tuning", "Ctrl+S")) bench_.save_preset();
    if (ImGui::MenuItem("Save the tuning as…", "Ctrl+Shift+S")) bench_.save_preset_as();
    if (ImGui::MenuItem("Save the recording…", "Ctrl+R")) bench_.save_recording_as();
    ImGui::Separator();
    if (ImGui::MenuItem("Quit", "Ctrl+Q")) bench_.quit();
    ImGui::EndMenu();
}

void Interface::show_choices() {
    if (ImGui::BeginMenu("View")) {
        if (ImGui::MenuItem("All tools", "Tab")) toggle_tools(parts);
        ImGui::Separator();
        for (const PartLabel& part : every_part)
            ImGui::MenuItem(part.label, part.shortcut, &(parts.*part.shown));
        ImGui::EndMenu();
    }
    const Tuning& tuning = bench_.tuning();
    if (const auto preset =
            choose("Preset", tuning.preset(), built_in_presets(), tuning.unsaved() > 0 ? " ●" : ""))
        bench_.open_preset(*preset, [this] { bench_.offer_course(); });
    if (const auto level = choose("Level", bench_.level(), built_in_levels())) {
        bench_.open_level(*level);
        bench_.offer_preset();
    }
}

float Interface::show_bar() {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), em(0.45F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(1), em(0.5F)});
    const float height = ImGui::GetFrameHeight();
    if (ImGui::BeginMainMenuBar()) {
        text("gambol", ink::accent, Type::bold);
        show_file_menu();
        show_choices();
        show_ghost_menu(bench_);

        const Session& session = bench_.session();
        std::string status =
            fmt::format("{}   {:.1f} m/s", session.report().state, session.sample(session.tick()).speed);
        if (!is_still)
            status += fmt::format("   {:.0f} fps   {:.2f} ms", ImGui::GetIO().Framerate, cost_ * 1000);
        align_right(width_of(status));
        text(status, ink::faint);
        tip("The state, the speed, the frame rate, and what a frame costs apart from drawing");
        ImGui::EndMainMenuBar();
    }
    ImGui::PopStyleVar(2);
    return height;
}

void Interface::show_dialog() {
    std::optional<Dialog>& dialog = bench_.dialog;
    const std::string asked = dialog ? dialog->title + dialog->error : "";
    const bool fresh = std::exchange(asked_, asked) != asked;
    if (dialog && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y * 0.4F}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(32), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.5F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.1F), em(1)});
    const bool open =
        ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(3);
    if (!open) return;
    if (!dialog) {
        ImGui::CloseCurrentPopup();
        return ImGui::EndPopup();
    }

    text(dialog->title, ink::text, Type::bold);
    paragraph(dialog->text);
    if (dialog->path) {
        if (fresh) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputText("##path", &*dialog->path, ImGuiInputTextFlags_AutoSelectAll);
    }
    if (!dialog->error.empty()) paragraph(dialog->error, ink::bad);
    ImGui::Spacing();
    std::optional<std::size_t> answer;
    for (std::size_t index = 0; index < dialog->choices.size(); ++index) {
        const char* const label = dialog->choices[index].label.c_str();
        if (index > 0) ImGui::SameLine();
        if (index == 0 ? accent_button(label) : ImGui::Button(label)) answer = index;
    }
    if (is_pressed(ImGuiKey_Enter)) answer = 0;
    if (is_pressed(ImGuiKey_Escape)) answer = dialog->choices.size() - 1;
    ImGui::EndPopup();
    if (!answer) return;
    bench_.answer(*answer);
    asked_.clear();
}

/// The inspector, with the reach below it. Either has the whole column if it is alone.
void Interface::show_column(const Area& column) {
    float split = parts.inspector ? column.height : 0;
    if (parts.inspector && parts.reach) split -= std::min(em(14), std::floor(column.height / 3));
    if (parts.inspector) {
        begin_panel("inspector", {column.left, column.top}, {column.width, split});
        inspector_.show();
        ImGui::End();
    }
    if (parts.reach) {
        begin_panel("reach", {column.left, column.top + split}, {column.width, column.height - split});
        reach_.show(bench_.tuning(), is_still);
        ImGui::End();
    }
}

Area Interface::show(const std::vector<Hint>& hints) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float top = parts.bar ? show_bar() : 0;
    Area area{0, top, display.x, display.y - top};
    if (parts.inspector || parts.reach) {
        area.width -= std::min(em(25), std::floor(display.x / 2));
        show_column({area.width, top, display.x - area.width, area.height});
    }
    if (parts.timeline) {
        const float height = std::min(em(11.5F), std::floor(display.y / 2));
        area.height -= height;
        begin_panel("timeline", {0, top + area.height}, {area.width, height},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        timeline_.show();
        ImGui::End();
    }
    if (parts.controls) show_controls(hints, area);
    if (parts.legend) show_legend(area);
    show_sight(bench_, area);
    Area rest = parts.states ? show_states(bench_.session(), area) : area;
    if (parts.vitals) rest = show_vitals(bench_.session(), rest);
    if (parts.ghosts) rest = show_ghosts(bench_, rest);
    if (!is_still || bench_.transport().trial()) show_messages(bench_, rest);
    show_dialog();
    return area;
}

}  // namespace gambol::playground
