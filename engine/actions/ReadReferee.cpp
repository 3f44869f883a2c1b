#include "actions/ReadReferee.h"

#include "core/Error.h"
#include "core/Text.h"
#include "games/referee/CommandTemplate.h"
#include "games/referee/RelayReferee.h"
#include "run/GameFiles.h"

namespace ringside {

Rules withRefereeAndProtocol(Rules rules, Isolation isolation, const std::stop_token& stop) {
    rules = withRefereeFiles(std::move(rules));
    if (referee::namesPlayers(rules.game->program()->command))
        return rules;
    const Rules relay = withRefereeFiles(rules.with({{"referee-protocol", "relay"}}));
    const MatchSetup setup{&relay.settings, std::vector<EntrantId>(relay.seats().max)};
    if (!referee::speaksRelay(*relay.game->program(), setup, {{}, isolation, stop}))
        throw Error(Text::tr(
            "This referee cannot reach the bots. If it starts them itself, add {p1} {p2} or {players} to its "
            "command. If it uses the relay protocol, it must print and flush a ### command after ###Start."));
    return relay;
}

} // namespace ringside
