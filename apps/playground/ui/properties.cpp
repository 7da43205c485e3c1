// The inspector's properties.
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "ui/inspector.hpp"
#include "ui/theme.hpp"

namespace gambol::playground {
namespace {

/// Pixels of dragging that cross a whole range, or else that multiply a value by e.
constexpr double drag_travel = 250;
/// A range wider than this many typical values is dragged in proportion to the value.
constexpr double widest_even_range = 12;

std::string unit_of(const Property& property) {
    std::string unit(symbol(property));
    if (unit.ends_with("^2")) unit.replace(unit.size() - 2, 2, "²");
    return unit.empty() ? unit : ' ' + unit;
}

bool is_list(const Property& property) {
    return property.kind == PropertyKind::states || property.kind == PropertyKind::parts;
}

double typical_of(const Property& property) { return property.initial != 0 ? std::abs(property.initial) : 1; }

bool is_even(const Property& property) {
    return property.highest - property.lowest <= widest_even_range * typical_of(property);
}

/// From 0 to 1. A wide range has its default in the middle.
double share_of(const Property& property, double value) {
    if (is_even(property))
        return (value - property.lowest) / std::max(property.highest - property.lowest, DBL_MIN);
    return std::abs(value) / (std::abs(value) + typical_of(property));
}

std::string meaning_of(const Property& property) {
    if (property.kind != PropertyKind::number) return property.meaning;
    return fmt::format("{} From {:.7g} to {:.7g}{}.", property.meaning, property.lowest, property.highest,
                       unit_of(property));
}

bool has_words(std::string_view text, std::string_view words) {
    const auto plain = [](unsigned char letter) {
        return letter == '_' || letter == '.' ? ' ' : std::tolower(letter);
    };
    const auto same = [&](char a, char b) { return plain(a) == plain(b); };
    return std::search(text.begin(), text.end(), words.begin(), words.end(), same) != text.end();
}

}  // namespace

bool Inspector::matches(const Module& module, const Property& property) const {
    return filter_.empty() || has_words(full_name(module, property), filter_) ||
           has_words(property.meaning, filter_);
}

void Inspector::set(const std::string& name, double value) {
    if (Moveset draft = bench_.tuning().draft(); draft.set(name, value)) bench_.edit(draft);
}

Status Inspector::set(const Module& module, const Property& property, std::string_view value) {
    const Result<Moveset> draft = bench_.tuning().with_value(module, property, value);
    if (!draft) return draft.error();
    bench_.edit(*draft);
    return {};
}

void Inspector::start_entry(const std::string& name) { entry_ = {name, *shown_.get_text(name)}; }

void Inspector::show_entry(const Module& module, const Property& property) {
    // The focus takes a frame or two to arrive.
    constexpr int settling_frames = 2;
    if (entry_->frames++ == 0) ImGui::SetKeyboardFocusHere();
    const bool entered = ImGui::InputText(
        "##entry", &entry_->text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!entered && (ImGui::IsItemActive() || entry_->frames <= settling_frames)) return;

    // Leaving the field counts as entering it. Esc has by then put the old text back.
    const bool same = entry_->text == *shown_.get_text(entry_->property);
    const Status status = same ? Status() : set(module, property, entry_->text);
    if (status || (!entered && !entry_->error.empty())) return entry_.reset();
    entry_->error = status.error().message;
    entry_->frames = 0;
}

void Inspector::show_number(const std::string& name, const Property& property) {
    double value = *shown_.get(name);
    const double span = is_even(property) ? property.highest - property.lowest
                                          : std::max(std::abs(value), typical_of(property) / 4);
    if (ImGui::DragScalar("##number", ImGuiDataType_Double, &value, static_cast<float>(span / drag_travel),
                          &property.lowest, &property.highest, "",
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        // Four digits, so that a saved file is fit to read.
        dragged_ = true;
        set(name, std::clamp(std::stod(fmt::format("{:.4g}", value)), property.lowest, property.highest));
    }
    if (ImGui::IsItemActivated()) dragged_ = false;
    if (ImGui::IsItemDeactivated() && !dragged_) start_entry(name);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

    const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
    const float filled = std::lerp(low.x, high.x, static_cast<float>(share_of(property, value)));
    ImGui::GetWindowDrawList()->AddRectFilled(low, {filled, high.y}, faded(ink::cool, 0.22F), em(0.25F));
    const std::string shown = fmt::format(value < 1e4 ? fmt::runtime("{:.4g}{}") : fmt::runtime("{:.0f}{}"),
                                          value, unit_of(property));
    write_at({(low.x + high.x - width_of(shown)) / 2, low.y + ImGui::GetStyle().FramePadding.y}, shown,
             ink::text, Type::body);
    tip("Drag, or click and type. A unit may follow, as in 150 cm.");
}

void Inspector::show_value(const Module& module, const std::string& name, const Property& property) {
    const bool typed = property.kind == PropertyKind::number || is_named(property.kind);
    if (typed && (!names_one_ || name == filter_) && std::exchange(enters_first_, false)) start_entry(name);
    if (entry_ && entry_->property == name) return show_entry(module, property);
    if (property.kind == PropertyKind::number) return show_number(name, property);
    if (property.kind == PropertyKind::flag) {
        if (bool on = *shown_.get(name) != 0; ImGui::Checkbox("##flag", &on)) set(name, on ? 1.0 : 0.0);
        return;
    }

    const std::string value = *shown_.get_text(name);
    if (is_list(property)) {
        const std::string label = (value.empty() ? "none" : value) + "###list";
        if (ImGui::Button(label.c_str(), {ImGui::CalcItemWidth(), 0})) start_entry(name);
        return tip(value + (value.empty() ? "" : ". ") + "Click, and type names with commas between them.");
    }
    if (!ImGui::BeginCombo("##choice", value.c_str())) return;
    for (const std::string& choice : typed ? shown_.buttons() : std::span(property.choices)) {
        if (ImGui::Selectable(choice.c_str(), choice == value)) set(module, property, choice);
    }
    if (typed && ImGui::Selectable("A new button…")) start_entry(name);
    ImGui::EndCombo();
}

void Inspector::show_property(const Module& module, const Property& property) {
    const std::string name = full_name(module, property);
    float& height = heights_[name];
    if (height > 0 && !entry_ && !enters_first_ && !ImGui::IsRectVisible({1, height}))
        return ImGui::Dummy({0, height});
    const float top = ImGui::GetCursorPosY();

    const bool changed =
        std::ranges::count(bench_.tuning().changes().settings, name, &Edits::Setting::property) > 0;

    ImGui::PushID(property.name.c_str());
    ImGui::Spacing();
    ImGui::AlignTextToFramePadding();
    // A part's name is in the heading above.
    text(std::string_view(property.name).substr(property.name.find('.') + 1),
         changed ? ink::accent : ink::text);
    const float reset_width = em(1.6F), value_width = em(is_list(property) ? 16 : 8.2F);
    align_right(value_width + reset_width + ImGui::GetStyle().ItemSpacing.x);
    const float value_left = ImGui::GetCursorPosX();
    ImGui::SetNextItemWidth(value_width);
    show_value(module, name, property);
    if (changed) {
        ImGui::SameLine(value_left + value_width + ImGui::GetStyle().ItemSpacing.x);
        const std::string original = bench_.tuning().original(module, property);
        if (ImGui::Button("↺", {reset_width, 0})) set(module, property, original);
        tip("Reset to " + (original.empty() ? "none" : original) + unit_of(property));
    }
    if (entry_ && entry_->property == name && !entry_->error.empty())
        paragraph(entry_->error, ink::bad, Type::small);
    paragraph(meaning_of(property), ink::faint, Type::small);
    ImGui::PopID();
    height = ImGui::GetCursorPosY() - top - ImGui::GetStyle().ItemSpacing.y;
}

}  // namespace gambol::playground
