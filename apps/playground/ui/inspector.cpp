// The inspector's modules. Their properties are in properties.cpp, and their parts in part_lists.cpp.
#include "ui/inspector.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

/// Such as "air movement, priority 0".
std::string standing_of(const Module& module) {
    constexpr std::array<std::string_view, 3> roles{"ground movement", "air movement", "gravity"};
    std::vector<std::string> parts;
    for (const Role role : module->roles) parts.emplace_back(roles.at(static_cast<std::size_t>(role)));
    if (!module->states.empty()) {
        const auto priority = [](const ModuleDefinition::State& state) { return state.settings.priority; };
        parts.push_back(fmt::format("priority {}", priority(std::ranges::max(module->states, {}, priority))));
    }
    const bool modifies = module->before != nullptr || module->after != nullptr;
    return parts.empty() ? (modifies ? "modifier" : "settings") : fmt::format("{}", fmt::join(parts, " · "));
}

std::string states_of(const Module& module) {
    std::vector<std::string> states;
    for (const auto& state : module->states)
        states.push_back(fmt::format("{} ({})", state.settings.name, state.settings.priority));
    return states.empty() ? "" : fmt::format(" States and priorities: {}.", fmt::join(states, ", "));
}

/// Whether a clash is the fault of a module. Its message starts with those that are.
bool blames(const std::string& message, const std::string& module) {
    return message.starts_with(module + ' ') ||
           message.find(" and " + module + " both ") != std::string::npos;
}

bool menu_item(const Module& module) {
    const bool chosen = ImGui::MenuItem(module->name.c_str(), standing_of(module).c_str());
    tip(module->summary);
    return chosen;
}

}  // namespace

void Inspector::show_heading() {
    const std::size_t unsaved = bench_.tuning().unsaved();
    ImGui::AlignTextToFramePadding();
    text("Inspector", ink::text, Type::bold);
    if (unsaved > 0) {
        ImGui::SameLine(0, em(0.7F));
        text(fmt::format("{} unsaved", unsaved), ink::accent);
    }
    align_right(width_of("Save") + 2 * ImGui::GetStyle().FramePadding.x);
    if (unsaved > 0 ? accent_button("Save") : ImGui::Button("Save")) bench_.save_preset();
    tip("Writes a preset file of just the differences (Ctrl+S)");
}

void Inspector::show_filter() {
    if (std::exchange(finding_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-width_of("Add module") - em(1.5F));
    enters_first_ =
        ImGui::InputTextWithHint("##filter", "Find a property (Ctrl+F)", &filter_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    names_one_ = enters_first_ && shown_.get(filter_);
    ImGui::SameLine();
    if (ImGui::Button("Add module")) ImGui::OpenPopup("additions");
    // It scrolls, and so stays under its button.
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, 0.7F * ImGui::GetIO().DisplaySize.y});
    if (!ImGui::BeginPopup("additions")) return;
    show_additions();
    ImGui::EndPopup();
}

void Inspector::show_additions() {
    if (shown_.modules().size() == most_modules)
        return text(fmt::format("A moveset holds at most {} modules.", most_modules), ink::faint);
    bool any = false;
    for (const Module& module : built_in_modules()) {
        if (shown_.holds(module)) continue;
        any = true;
        if (menu_item(module)) bench_.exchange({}, module);
    }
    if (!any) text("The moveset has every module.", ink::faint);
}

void Inspector::show_module_menu(const Module& module) {
    if (module == shown_.modules().front()) return;
    if (ImGui::SmallButton("Remove")) bench_.exchange({module}, nullptr);
    if (module->roles.empty()) return;
    ImGui::SameLine();
    if (ImGui::SmallButton("Swap for…")) ImGui::OpenPopup("swaps");
    if (!ImGui::BeginPopup("swaps")) return;
    for (const Module& other : built_in_modules()) {
        const std::vector<Module> ousted = rivals(shown_, other);
        if (shown_.holds(other) || std::ranges::count(ousted, module) == 0) continue;
        if (menu_item(other)) bench_.exchange(ousted, other);
    }
    ImGui::EndPopup();
}

/// Under a module that is to blame, or with none at the top.
void Inspector::show_clash(const Module& module) {
    const std::string message = bench_.tuning().clash()->message;
    paragraph(message + '.', ink::bad);
    if (module) {
        if (ImGui::SmallButton(("Remove " + module->name).c_str())) bench_.exchange({module}, nullptr);
        return;
    }
    paragraph("Play goes on with the last moveset that worked.", ink::faint, Type::small);
    if (ImGui::SmallButton("Go back to that one")) bench_.edit(Moveset(bench_.tuning().good()));
}

void Inspector::show_module(const Module& module) {
    const Tuning& tuning = bench_.tuning();
    const auto is_match = [&](const auto& field) { return matches(module, field.property); };
    if (!filter_.empty() && std::ranges::none_of(module->fields, is_match)) return;
    const bool changed =
        !tuning.loaded().holds(module) ||
        std::ranges::count(tuning.changes().settings, declared(module), &Edits::Setting::module) > 0;
    const bool blamed = tuning.clash() && blames(tuning.clash()->message, module->name);

    // A filter opens all that it finds, and leaves the folds as they were for afterwards.
    ImGui::PushID(module->name.c_str());
    if (!filter_.empty()) ImGui::SetNextItemOpen(true);
    const bool open = ImGui::CollapsingHeader(filter_.empty() ? "##module" : "##found",
                                              changed ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    const ImVec2 corner = ImGui::GetItemRectMin();
    const std::string standing = standing_of(module);
    write_at({corner.x + em(2), corner.y + em(0.27F)}, module->name,
             blamed    ? ink::bad
             : changed ? ink::accent
                       : ink::text,
             Type::bold);
    write_at({ImGui::GetItemRectMax().x - width_of(standing, Type::small) - em(0.8F), corner.y + em(0.35F)},
             standing, ink::faint);
    if (!open) tip(module->summary);
    if (blamed) show_clash(module);

    if (open) {
        if (filter_.empty()) {
            paragraph(module->summary + states_of(module), ink::faint, Type::small);
            if (!blamed) show_module_menu(module);
        }
        for (const auto& field : declared(module)->fields) {
            if (is_match(field)) show_property(module, field.property);
        }
        if (list_of_parts(module) != nullptr) show_parts(module);
        ImGui::Spacing();
    }
    ImGui::PopID();
}

void Inspector::show() {
    shown_ = bench_.tuning().draft();
    show_heading();
    show_filter();
    if (bench_.tuning().clash()) show_clash(nullptr);
    ImGui::BeginChild("modules");
    for (const Module& module : shown_.modules()) show_module(module);
    ImGui::EndChild();
}

}  // namespace gambol::playground
