def solution(capacity, changes):
    water = spilled = 0
    for change in changes:
        spilled += max(0, water + change - capacity)
        water = min(capacity, max(0, water + change))
    return spilled
