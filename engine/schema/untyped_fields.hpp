// The part of binding.hpp that is the same for every record. A game binds hundreds of members, and
// a list and a function object of its own type for each would take most of its time to compile.
#pragma once

#include "engine/schema/field.hpp"

#include <functional>

namespace rollscope::binding {

// Puts a checked value into a record, or into a member, of a type that the reader knows.
using Reader = std::function<void(void* into, const Value& checked)>;

// The way from a record to one of its members, or to one of its bases.
class Path {
public:
    template <class Record, class Held, class Owner>
    static Path to_member(Held Owner::* member) {
        return {reinterpret_cast<AnyMember>(member), [](void* record, AnyMember kept) -> void* {
                    return &(static_cast<Record*>(record)->*reinterpret_cast<Held Owner::*>(kept));
                }};
    }

    template <class Record, class Base>
    static Path to_base() {
        return {nullptr, [](void* record, AnyMember) -> void* {
                    return static_cast<Base*>(static_cast<Record*>(record));
                }};
    }

    // A reader of the record, from one of what this leads to.
    Reader then(Reader read) const;

private:
    using AnyMember = char Path::*; // a pointer to a member survives a cast to this and back
    using Follow = void* (*)(void* record, AnyMember member);

    Path(AnyMember member, Follow follow) : member_(member), follow_(follow) {}

    AnyMember member_;
    Follow follow_;
};

struct UntypedBinding {
    Field field;
    Reader read;

    UntypedBinding(Field&& described, Reader reader);
    UntypedBinding(Field&& described, Path path, void (*read_member)(void*, const Value&));
};

class UntypedFields {
public:
    void add(const UntypedBinding& binding);
    void add_all(Path path, const UntypedFields& others);
    std::span<const UntypedBinding> bindings() const { return bindings_; }
    std::vector<Field> described() const;
    void read_into(void* record, const Value& checked) const;

private:
    std::vector<UntypedBinding> bindings_;
};

} // namespace rollscope::binding
