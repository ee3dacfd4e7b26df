package courier

import "github.com/robotalk/robotalk/runtime/delivery"

// Step plays a turn. It takes a command for each seat, and ignores those of the dead.
func (g *Game) Step(commands []delivery.Command) {
	g.turn++
	g.takeBids(commands)
	g.rank(commands)
	for _, r := range g.order {
		if r.pushed {
			continue // and so has lost its command
		}
		switch command := &commands[r.id-1]; command.Verb {
		case delivery.VerbMove:
			g.move(r, command.Direction)
		case delivery.VerbPick:
			g.pick(r, command.Packages)
		default:
			g.drop(r, command.Packages)
		}
	}
	g.reply()
}

// takeBids kills the robots whose commands are not allowed, charges the others, and lists those in order of seat.
func (g *Game) takeBids(commands []delivery.Command) {
	g.order = g.order[:0]
	for seat := range g.robots {
		r, command := &g.robots[seat], &commands[seat]
		if !r.Alive() {
			continue
		}
		r.Turns, r.pushed, r.events = g.turn, false, r.events[:0]
		if death := r.judge(command); death != "" {
			g.kill(r, death)
			continue
		}
		r.Money -= max(command.Bid, -command.Bid)
		g.order = append(g.order, r)
	}
}

// rank shuffles the robots, which settles ties, and then sorts them stably from the highest bid to the lowest.
func (g *Game) rank(commands []delivery.Command) {
	order := g.order
	for i := len(order) - 1; i > 0; i-- {
		j := g.random.Below(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	for i := 1; i < len(order); i++ {
		for j := i; j > 0 && commands[order[j].id-1].Bid > commands[order[j-1].id-1].Bid; j-- {
			order[j], order[j-1] = order[j-1], order[j]
		}
	}
}

// move steps the mover forward, and with it the unbroken line of robots ahead, unless a wall ends that line.
func (g *Game) move(mover *robot, d delivery.Direction) {
	end := mover.At.Step(d)
	for g.terrain.Contains(end) && g.square(end).robot != 0 {
		g.jolt(&g.robots[g.square(end).robot-1])
		end = end.Step(d)
	}
	tile := g.terrain.At(end)
	if tile == delivery.Wall {
		return
	}
	for to, start := end, mover.At; to != start; {
		from := to.Step(d.Opposite())
		r := &g.robots[g.square(from).robot-1]
		g.square(from).robot, g.square(to).robot = 0, uint16(r.id)
		r.At = to
		r.report(delivery.Event{Kind: delivery.Moved, Direction: d})
		to = from
	}
	if tile == delivery.Water {
		g.kill(&g.robots[g.square(end).robot-1], Drowned)
	}
}

// jolt is what a push does to a robot, whether or not it then moves.
func (g *Game) jolt(r *robot) {
	r.pushed = true
	if len(r.load) > 0 {
		g.release(r, r.load[g.random.Below(len(r.load))])
	}
}

func (g *Game) kill(r *robot, death Death) {
	g.square(r.At).robot = 0
	g.alive--
	g.left -= len(r.load)
	g.lost += len(r.load)
	r.Death, r.load, r.Carrying = death, nil, 0
}

// reply gathers the events of every robot that began the turn alive.
func (g *Game) reply() {
	g.events = g.events[:0]
	for seat := range g.robots {
		r := &g.robots[seat]
		if r.Turns != g.turn {
			continue
		}
		if len(r.events) == 0 {
			r.report(delivery.Event{Kind: delivery.Idled})
		}
		g.events = append(g.events, r.events...)
	}
}
