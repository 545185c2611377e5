#include "engine/schema/untyped_fields.hpp"

namespace rollscope::binding {

Reader Path::then(Reader read) const {
    return [*this, read = std::move(read)](void* record, const Value& checked) {
        read(follow_(record, member_), checked);
    };
}

UntypedBinding::UntypedBinding(Field&& described, Reader reader)
    : field(std::move(described)), read(std::move(reader)) {}

UntypedBinding::UntypedBinding(Field&& described, Path path,
                               void (*read_member)(void*, const Value&))
    : UntypedBinding(std::move(described), path.then(read_member)) {}

void UntypedFields::add(const UntypedBinding& binding) { bindings_.push_back(binding); }

void UntypedFields::add_all(Path path, const UntypedFields& others) {
    for (const UntypedBinding& other : others.bindings_)
        bindings_.emplace_back(Field{other.field}, path.then(other.read));
}

std::vector<Field> UntypedFields::described() const {
    std::vector<Field> fields;
    fields.reserve(bindings_.size());
    for (const UntypedBinding& binding : bindings_) fields.push_back(binding.field);
    return fields;
}

void UntypedFields::read_into(void* record, const Value& checked) const {
    for (const UntypedBinding& binding : bindings_)
        if (const Value& given = checked[binding.field.key]; !given.is_null())
            binding.read(record, given);
}

} // namespace rollscope::binding
