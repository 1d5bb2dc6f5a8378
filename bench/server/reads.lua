-- For wrk: asks for a random one of the lines of a file, each "PATH" or "PATH TOKEN".
local requests = {}

function init(args)
    for line in io.lines(args[1]) do
        local path, token = line:match("(%S+) ?(%S*)")
        local headers = { Authorization = token ~= "" and "Bearer " .. token or nil }
        requests[#requests + 1] = wrk.format("GET", path, headers)
    end
end

function request()
    return requests[math.random(#requests)]
end

function done(summary, latency)
    local errors = summary.errors
    print("requests " .. summary.requests)
    print("failures " .. errors.status + errors.connect + errors.read + errors.write)
    print("a_second " .. math.floor(summary.requests / summary.duration * 1e6))
    print("slow_ms " .. latency:percentile(99) / 1000)
end
