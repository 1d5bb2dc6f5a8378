-- The scene of swarm.h in a SpriteBatch. LÖVE calls the driver as soon as it draws, so this times
-- the filling of the batch alone, which is the part that the probe times in the others.
local COUNT, WIDTH, HEIGHT, SIDE = 20000, 1024, 768, 32
local WARM_UP, FRAMES = 10, 60
local motes, times, batch = {}, {}, nil

function love.load()
  local pixels = love.image.newImageData(SIDE, SIDE)
  pixels:mapPixel(function(x, y) return x / SIDE, y / SIDE, 1, 0.5 end)
  batch = love.graphics.newSpriteBatch(love.graphics.newImage(pixels), COUNT, "stream")
  for n = 0, COUNT - 1 do
    motes[n + 1] = {
      x = n * 7919 % WIDTH, y = n * 6007 % HEIGHT,
      dx = (n % 41 - 20) / 10, dy = (n % 37 - 18) / 10,
      angle = math.rad(n * 73 % 360), spin = math.rad((n % 13 - 6) / 2),
    }
  end
end

function love.draw()
  local start = os.clock()
  batch:clear()
  for n = 1, COUNT do
    local mote = motes[n]
    mote.x, mote.y, mote.angle = mote.x + mote.dx, mote.y + mote.dy, mote.angle + mote.spin
    if mote.x < 0 or mote.x > WIDTH then mote.dx = -mote.dx end
    if mote.y < 0 or mote.y > HEIGHT then mote.dy = -mote.dy end
    batch:add(mote.x, mote.y, mote.angle, 1, 1, SIDE / 2, SIDE / 2)
  end
  batch:flush()
  times[#times + 1] = (os.clock() - start) * 1000
  love.graphics.draw(batch)

  if #times == FRAMES then
    local warm = { unpack(times, WARM_UP + 1) }
    table.sort(warm)
    print(("submit_ms %.3f"):format(warm[math.ceil(#warm / 2)]))
    love.event.quit()
  end
end
