#include <vector>

using namespace std;

int solution(int capacity, vector<int> changes) {
    int water = 0, spilled = 0;
    for (int change : changes) {
        water += change;
        if (water > capacity) {
            spilled += water - capacity;
            water = capacity;
        }
    }
    return spilled;
}
