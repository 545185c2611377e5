// Cards and derivations, as they flow down a panel or a tooltip.
#pragma once

#include "engine/timeline/header.hpp"
#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

// A basis says how well a rule of ours is attested, which means nothing for another engine's.
enum class WithBasis : bool { no, yes };
inline WithBasis basis_in(const Header& header) {
    return header.is_from_another_engine() ? WithBasis::no : WithBasis::yes;
}

void show_card(const Card& card, WithBasis basis = WithBasis::yes);
void show_basis(Basis basis, std::string_view subject);

// A row a step and a last one for the result. A step that has parts opens on a click.
void show_steps(const Steps& steps, std::string_view result);

// The card in a tooltip while the last item is hovered; `card` may be null.
void card_on_hover(const Card* card, WithBasis basis = WithBasis::yes);

} // namespace rollscope::viewer
