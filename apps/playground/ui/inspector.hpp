// Every module of the moveset and every property, from their declarations alone.
#pragma once

#include <unordered_map>

#include "model/workbench.hpp"

namespace gambol::playground {

class Inspector {
public:
    explicit Inspector(Workbench& bench) : bench_(bench) {}

    /// Into the current window.
    void show();
    /// Puts the cursor in the filter.
    void find() { finding_ = true; }
    /// Lists every property, by a filter that every meaning passes.
    void unfold() { filter_ = " "; }

private:
    /// A property whose value is being typed.
    struct Entry {
        std::string property, text, error{};
        int frames = 0;
    };

    void show_heading();
    void show_filter();
    void show_additions();
    void show_module(const Module& module);
    void show_module_menu(const Module& module);
    void show_clash(const Module& module);
    void show_parts(const Module& module);
    void show_part(const Module& module, std::size_t index);
    void show_new_part(const Module& module);
    Status set_parts(const Module& module, const std::vector<std::string>& names);
    void show_property(const Module& module, const Property& property);
    void show_value(const Module& module, const std::string& name, const Property& property);
    void show_number(const std::string& name, const Property& property);
    void show_entry(const Module& module, const Property& property);
    void start_entry(const std::string& name);
    bool matches(const Module& module, const Property& property) const;
    void set(const std::string& name, double value);
    Status set(const Module& module, const Property& property, std::string_view value);

    Workbench& bench_;
    Moveset shown_;  ///< The draft as the frame began, since an edit ends the life of its list.
    std::string filter_;
    std::optional<Entry> entry_;
    std::string new_part_, new_part_error_;
    /// Of rows as last shown, so that those out of sight can be skipped.
    std::unordered_map<std::string, float> heights_;
    bool names_one_ = false;  ///< The filter that was entered is a property's whole name.
    bool finding_ = false, enters_first_ = false, dragged_ = false;
};

}  // namespace gambol::playground
