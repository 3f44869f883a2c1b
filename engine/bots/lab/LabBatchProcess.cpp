#include "bots/lab/LabBatchProcess.h"

#include "bots/c/CHost.h"

#include <QtEndian>

namespace ringside {
namespace {

using WireItem = BatchProcess::Asked;

enum LaneMessage : std::uint8_t { SeedsFollow, QuestionsFollow };

template <typename Value>
QByteArrayView rawBytes(std::span<const Value> values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size_bytes())};
}

void requireValidReply(bool condition) {
    if (!condition)
        throw Fault(Verdict::Illegal, {});
}

/// Such a bot has no thread that could run between its moves.
SandboxOptions withRareMemoryChecks(SandboxOptions sandboxOptions) {
    sandboxOptions.idleCheckInterval = std::chrono::seconds(10);
    return sandboxOptions;
}

class LabBatchProcess : public BatchProcess {
public:
    LabBatchProcess(const Program& program, const Seat& seat, int lanes)
        : m_limits(*seat.settings),
          m_sandbox(withRareMemoryChecks(cHostSandboxOptions(seat)), program.files, {}) {
        m_sandbox.start(program.command, Sandbox::IoMode::Private);
        m_sandbox.send(
            rawBytes<std::int32_t>(CallArguments{std::numeric_limits<std::int32_t>::max(), lanes}));
    }

    void open(std::span<const Opening> openings) override {
        std::vector<WireItem> items{{SeedsFollow, static_cast<std::uint32_t>(openings.size())}};
        for (const auto& [lane, seed] : openings) {
            items.push_back({static_cast<std::uint32_t>(lane)});
            items.push_back({static_cast<std::uint32_t>(seed >> 32U), static_cast<std::uint32_t>(seed)});
        }
        m_message.append(rawBytes<WireItem>(items));
    }

    std::vector<Move> decide(std::span<const Asked> asked, const PrintSink& onPrint,
                             const std::stop_token& stop) override {
        m_sandbox.setStopToken(stop);
        if (!std::exchange(m_isReady, true))
            m_sandbox.receive(sizeof(std::int32_t), m_limits.startTime);
        m_message.append(rawBytes<WireItem>(
            std::array{WireItem{QuestionsFollow, static_cast<std::uint32_t>(asked.size())}}));
        m_sandbox.send(std::exchange(m_message, {}).append(rawBytes(asked)));

        const QByteArray reply = receiveReply(asked.size());
        QByteArrayView printed = QByteArrayView(reply).sliced(std::ssize(asked));
        while (!printed.isEmpty()) {
            requireValidReply(printed.size() >= qsizetype{sizeof(WireItem)});
            const auto [index, size] = qFromUnaligned<WireItem>(printed.data());
            requireValidReply(index < asked.size() && size <= printed.size() - sizeof(WireItem));
            onPrint(index, printed.sliced(sizeof(WireItem), size));
            printed = printed.sliced(qsizetype{sizeof(WireItem)} + size);
        }
        const auto* moves = reinterpret_cast<const unsigned char*>(reply.constData());
        return {moves, moves + asked.size()};
    }

    void dismiss() override { m_sandbox.startClosing(); }

private:
    QByteArray receiveReply(std::size_t moves) {
        constexpr int tooLargeForLanes = 113;
        try {
            return receiveInTime(moves);
        } catch (const Fault&) {
            if (m_sandbox.hasEnded() && m_sandbox.awaitExit({}) == tooLargeForLanes)
                throw Fault(Verdict::Memory, {});
            throw;
        }
    }

    QByteArray receiveInTime(std::size_t moves) {
        // All its moves together get the time of one, so none can have overrun. A bot that needs more than
        // this gains little here, and would hold up a whole batch.
        const auto limit = std::min(m_limits.moveTime, std::chrono::milliseconds(100 + moves / 10));
        const qsizetype size =
            qFromUnaligned<std::int32_t>(m_sandbox.receive(sizeof(std::int32_t), limit).constData()) -
            qsizetype{sizeof(std::int32_t)};
        requireValidReply(size >= static_cast<qsizetype>(moves) && size <= 16 * mebibyte);
        QByteArray reply;
        while (reply.size() < size)
            reply += m_sandbox.receive(std::min(size - reply.size(), longestAnswer), limit);
        return reply;
    }

    BotLimits m_limits;
    Sandbox m_sandbox;
    QByteArray m_message;
    bool m_isReady = false;
};

qint64 historyBytes(const Settings& settings) {
    return 2 * qint64{sizeof(std::int32_t)} * settings.integer("rounds");
}

class LabBatchFactory : public BatchProcessFactory {
public:
    LabBatchFactory(Program program, int stateBytes)
        : m_program(std::move(program)), m_stateBytes(stateBytes) {}

    qint64 laneBytes(const Settings& settings) const override {
        // Of large variables, a lane holds only the pages that are written to.
        constexpr int usualWrittenBytes = 32 * 1024;
        return std::min(m_stateBytes, usualWrittenBytes) + historyBytes(settings);
    }

    bool isSmall(const Settings& settings) const override {
        return m_stateBytes + historyBytes(settings) <= maxLaneBytes;
    }

    std::unique_ptr<BatchProcess> start(const Seat& seat, int lanes) const override {
        return std::make_unique<LabBatchProcess>(m_program, seat, lanes);
    }

private:
    Program m_program;
    int m_stateBytes;
};

} // namespace

std::unique_ptr<BatchProcessFactory> labBatchFactory(Program program, int stateBytes) {
    return std::make_unique<LabBatchFactory>(std::move(program), stateBytes);
}

} // namespace ringside
