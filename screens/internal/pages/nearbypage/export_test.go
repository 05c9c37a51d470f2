package nearbypage

const SlowMove = slowMove
