-- An empty window.
function love.draw() end
