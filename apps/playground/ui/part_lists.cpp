// The inspector's view of a module's parts, such as the gravity rules: a fold for each, in their order.
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "ui/inspector.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

bool small_button(const char* label, bool enabled, std::string_view meaning) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label, {em(1.6F), 0});
    ImGui::EndDisabled();
    tip(meaning);
    ImGui::SameLine(0, em(0.15F));
    return pressed;
}

}  // namespace

Status Inspector::set_parts(const Module& module, const std::vector<std::string>& names) {
    return set(module, *list_of_parts(module), fmt::format("{}", fmt::join(names, ", ")));
}

void Inspector::show_part(const Module& module, std::size_t index) {
    const std::string& name = module->parts.names[index];
    const std::size_t each = module->parts.fields.size();
    const auto fields =
        std::span(module->fields).subspan(declared(module)->fields.size() + index * each, each);
    const auto is_match = [&](const auto& field) { return matches(module, field.property); };
    if (std::ranges::none_of(fields, is_match)) return;
    const std::string prefix = fmt::format("{}.{}.", module->name, name);
    const bool changed = std::ranges::any_of(
        bench_.tuning().changes().settings,
        [&](const Edits::Setting& setting) { return setting.property.starts_with(prefix); });
    const bool fired = module->name == "gravity_rules" && bench_.session().explanation().gravity_rule == name;

    ImGui::PushID(name.c_str());
    if (!filter_.empty()) ImGui::SetNextItemOpen(true);
    ImGui::PushStyleColor(ImGuiCol_Header, fired ? faded(ink::good, 0.3F) : ink::well);
    ImGui::PushStyleColor(ImGuiCol_Text, changed ? ink::accent : ink::text);
    const std::string label = fmt::format("{}  {}{}###{}", index + 1, name, fired ? "  ← fired" : "",
                                          filter_.empty() ? "part" : "found");
    const bool open = ImGui::CollapsingHeader(label.c_str(), ImGuiTreeNodeFlags_AllowItemOverlap);
    ImGui::PopStyleColor(2);

    std::vector<std::string> names = module->parts.names;
    align_right(3 * em(1.6F) + 2 * em(0.15F));
    if (small_button("↑", index > 0, "Moves it up")) std::swap(names[index], names[index - 1]);
    if (small_button("↓", index + 1 < names.size(), "Moves it down"))
        std::swap(names[index], names[index + 1]);
    if (small_button("×", true, "Removes it")) std::erase(names, name);
    ImGui::NewLine();
    if (names != module->parts.names) set_parts(module, names);

    for (const auto& field : fields) {
        if (open && is_match(field)) show_property(module, field.property);
    }
    ImGui::PopID();
}

void Inspector::show_new_part(const Module& module) {
    ImGui::SetNextItemWidth(-width_of("Add") - em(1.5F));
    const bool entered = ImGui::InputTextWithHint("##new", "A name for another, to go last", &new_part_,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if ((ImGui::Button("Add") || entered) && !new_part_.empty()) {
        std::vector<std::string> names = module->parts.names;
        names.push_back(new_part_);
        const Status status = set_parts(module, names);
        new_part_error_ = status ? "" : status.error().message;
        if (status) new_part_.clear();
    }
    if (!new_part_error_.empty()) paragraph(new_part_error_, ink::bad, Type::small);
}

void Inspector::show_parts(const Module& module) {
    for (std::size_t index = 0; index < module->parts.names.size(); ++index) show_part(module, index);
    if (filter_.empty()) show_new_part(module);
}

}  // namespace gambol::playground
