// The fields of a world. A query looks at those whose bounds it is in, and at those that have none.
#pragma once

#include <vector>

#include "collision/scene.hpp"
#include "gravity/tally.hpp"

namespace gambol {

class Fields {
public:
    /// What the host can change, and so what a snapshot holds.
    struct Record {
        Field field;
        Pose pose;  ///< In its carrier's space.
        double scale = 1;
        std::uint64_t active = 1;
    };

    /// `settings` must have been checked.
    Field add(const Scene& scene, const FieldSettings& settings);
    void remove(Field field);
    void remove_carried_by(Body body);
    void set(const Scene& scene, const Record& record);
    /// To call whenever bodies may have moved.
    void follow(const Scene& scene);
    void shift(const Scene& scene, Vec3 offset);

    bool empty() const { return entries_.size() == free_.size(); }
    bool holds(Field field) const {
        return field.index < entries_.size() && entries_[field.index].record.field == field &&
               field.generation % 2 == 1;
    }
    const Record& record(std::uint32_t index) const { return entries_[index].record; }
    Body carrier(std::uint32_t index) const { return entries_[index].settings.carrier; }

    /// Those that the host has changed, by rising index.
    const std::vector<std::uint32_t>& changed() const { return changed_; }
    /// Runs `work`, which sets a snapshot's records. Every other field goes back to how it was added.
    template <class Work>
    void rewind(const Scene& scene, const Work& work) {
        changed_before_.swap(changed_);
        changed_.clear();
        work();
        send_home_the_rest(scene);
    }

    Tally at(Vec3 point, const FieldFilter& filter) const;

private:
    struct Entry {
        Record record;  ///< Its generation is odd while it lives.
        Pose world, carrier_pose;
        FieldSettings settings;
        std::optional<Box> bounds;  ///< In its own space.
        BoxTree::Proxy proxy = 0;
    };

    static Record home_of(const Entry& entry);
    static Box place(const Scene& scene, Entry& entry);
    void update(const Scene& scene, Entry& entry);
    void send_home_the_rest(const Scene& scene);
    static void add_pull(const Entry& entry, Vec3 point, const FieldFilter& filter, Tally& tally);

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> free_, endless_, carried_, changed_, changed_before_;
    BoxTree tree_;
};

}  // namespace gambol
